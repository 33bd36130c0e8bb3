#include "libui/widgets/widgets.h"

#include "libcore/base/limits.h"
#include "libui/shell/language.h"
#include "libui/theme/icons.h"
#include "libui/theme/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QShortcut>

#include <cmath>

namespace mortar::ui {
namespace {

/// A spin box would keep every letter from the shortcuts, though it has no use for any.
class LetterPass : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*box*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        return !key->modifiers().testFlag(Qt::ControlModifier) &&
               key->text().contains(QRegularExpression(R"([\p{L}\[\]])"));
    }
};

template <typename SpinBox>
SpinBox* numberBox() {
    auto* box = new SpinBox;
    box->installEventFilter(new LetterPass(box));
    return box;
}

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<LayoutPart> parts) {
    auto* box = new QBoxLayout(direction);
    for (const LayoutPart& part : parts) {
        if (QWidget* const* widget = std::get_if<QWidget*>(&part))
            box->addWidget(*widget);
        else if (QLayout* const* layout = std::get_if<QLayout*>(&part))
            box->addLayout(*layout);
        else
            box->addStretch();
    }
    return box;
}

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    return label;
}

QLabel* headingLabel() {
    QLabel* label = plainLabel();
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 1.25);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* mutedLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(mutedInkRole);
    return label;
}

QLabel* sectionLabel(const QString& text) {
    QLabel* label = mutedLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 0.88);
    font.setBold(true);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::PercentageSpacing, 106);
    label->setFont(font);
    label->setContentsMargins(0, spacing::small, 0, 0);
    return label;
}

QString plainToolTip(const QString& text) {
    return "<p>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
}

QString withoutMnemonic(QString text) {
    return text.replace(u'&', "&&");
}

void describe(QWidget* widget, const char* name, const QString& explanation) {
    widget->setObjectName(name);
    widget->setToolTip(plainToolTip(explanation));
    widget->setAccessibleDescription(explanation);
    if (const auto* labelled = qobject_cast<QAbstractButton*>(widget);
        labelled == nullptr || labelled->text().size() < 2)
        widget->setAccessibleName(explanation);
}

QWidget* button(const char* name, const QString& text, const QString& explanation,
                const std::function<void()>& run) {
    auto* made = new QToolButton;
    made->setText(text);
    describe(made, name, explanation);
    made->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QObject::connect(made, &QToolButton::clicked, made, run);
    return made;
}

QToolButton* iconButton(const char* name, const char* icon, const QString& explanation,
                        const std::function<void()>& run) {
    auto* made = described(new QToolButton, name, explanation);
    made->setIcon(themedIcon(icon));
    made->setAutoRaise(true);
    QObject::connect(made, &QToolButton::clicked, made, run);
    return made;
}

QSpinBox* spinBox(int least, int most, int value) {
    auto* box = numberBox<QSpinBox>();
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

QSlider* slider(int most) {
    auto* made = new QSlider(Qt::Horizontal);
    made->setRange(0, most);
    made->setSingleStep(std::max(1, most / 20));
    made->setPageStep(std::max(1, most / 5));
    made->setTracking(false);
    return made;
}

QLabel* labelFor(QWidget* field, const QString& text) {
    auto* label = new QLabel(text);
    label->setBuddy(field);
    return label;
}

QDoubleSpinBox* seedBox() {
    auto* box = numberBox<QDoubleSpinBox>();
    box->setDecimals(0);
    box->setRange(0, std::numeric_limits<Seed>::max());
    box->setKeyboardTracking(false);
    return box;
}

QDoubleSpinBox* weightBox() {
    auto* box = numberBox<QDoubleSpinBox>();
    box->setRange(0, limits::tileWeight);
    box->setSingleStep(0.25);
    box->setKeyboardTracking(false);
    box->setFixedWidth(76);
    return box;
}

QDoubleSpinBox* percentBox(double share) {
    auto* box = numberBox<QDoubleSpinBox>();
    box->setDecimals(1);
    box->setRange(0, 100);
    box->setSuffix("%");
    box->setValue(100 * share);
    box->setKeyboardTracking(false);
    return box;
}

double shareOfPercent(double percent) {
    return std::round(10 * percent) / 1000;
}

void finishTyping() {
    if (QWidget* field = QApplication::focusWidget();
        field != nullptr && (field->inherits("QLineEdit") || field->inherits("QAbstractSpinBox"))) {
        field->clearFocus();
        field->setFocus();
    }
}

QBoxLayout* row(std::initializer_list<LayoutPart> parts) {
    return boxOf(QBoxLayout::LeftToRight, parts);
}

QBoxLayout* column(std::initializer_list<LayoutPart> parts) {
    return boxOf(QBoxLayout::TopToBottom, parts);
}

void setPanelLayout(QWidget* panel, QLayout* layout) {
    layout->setContentsMargins(QMargins() + spacing::normal);
    layout->setSpacing(spacing::small);
    panel->setLayout(layout);
}

QWidget* panelOf(QLayout* layout) {
    auto* panel = new QWidget;
    setPanelLayout(panel, layout);
    return panel;
}

QWidget* packed(QLayout* layout) {
    QWidget* whole = panelOf(layout);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return whole;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

QTreeWidget* tableList() {
    auto* list = new QTreeWidget;
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return list;
}

void showTable(QTreeWidget* list, const TextTable& table) {
    std::vector<QStringList> rows;
    for (const Messages& cells : table.rows)
        rows.push_back(toTexts(cells));
    showTable(list, toTexts(table.headings), rows);
}

void showTable(QTreeWidget* list, const QStringList& headings, const std::vector<QStringList>& rows) {
    list->clear();
    list->setHeaderLabels(headings);
    for (const QStringList& cells : rows) {
        auto* item = new QTreeWidgetItem(list, cells);
        for (int cell = 0; cell < cells.size(); ++cell)
            item->setToolTip(cell, plainToolTip(cells[cell]));
    }
}

void setEmptyNote(QAbstractItemView* list, const QString& note) {
    auto* label = list->findChild<QLabel*>("emptyNote");
    if (label == nullptr) {
        label = mutedLabel();
        label->setObjectName("emptyNote");
        label->setAlignment(Qt::AlignCenter);
        list->viewport()->setLayout(column({label}));
        const QAbstractItemModel* model = list->model();
        const auto follow = [label, model] { label->setVisible(model->rowCount() == 0); };
        QObject::connect(model, &QAbstractItemModel::rowsInserted, label, follow);
        QObject::connect(model, &QAbstractItemModel::rowsRemoved, label, follow);
        QObject::connect(model, &QAbstractItemModel::modelReset, label, follow);
        follow();
    }
    label->setText(note);
}

void onChoice(QAbstractItemView* list, const std::function<void(const QModelIndex&)>& choose) {
    // Not `activated`, which on some desktops comes with the same click.
    QObject::connect(list, &QAbstractItemView::clicked, list, choose);
    auto* enter = new QShortcut(list);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    QObject::connect(enter, &QShortcut::activated, list, [list, choose] {
        if (list->currentIndex().isValid())
            choose(list->currentIndex());
    });
}

void Drawing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    draw_(painter, rect());
}

void Drawing::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        emit clicked(event->position());
}

} // namespace mortar::ui
