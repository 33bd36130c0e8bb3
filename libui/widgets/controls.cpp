#include "libui/widgets/controls.h"

#include "libcore/base/limits.h"
#include "libcore/base/random.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QApplication>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QSettings>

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

} // namespace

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

QToolButton* buttonOf(QAction* action) {
    auto* made = new QToolButton;
    made->setDefaultAction(action);
    return made;
}

QToolButton* menuButton(const char* name, const QString& text, const QString& explanation, QMenu* menu) {
    auto* made = described(new QToolButton, name, explanation);
    made->setText(text);
    made->setMenu(menu);
    made->setPopupMode(QToolButton::InstantPopup);
    made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return made;
}

QToolButton* sharedButton(const char* name, const QString& explanation, const QList<QAction*>& actions) {
    auto* made = described(new QToolButton, name, explanation);
    made->setAutoRaise(true);
    made->setCheckable(true);
    made->setIcon(actions[0]->icon());
    made->setIconSize({18, 18});
    auto* menu = new QMenu(made);
    menu->addActions(actions);
    const auto follow = [made, actions] {
        const auto checked = std::ranges::find_if(actions, &QAction::isChecked);
        made->setChecked(checked != actions.end());
        if (checked != actions.end())
            made->setIcon((*checked)->icon());
    };
    for (const QAction* action : actions)
        QObject::connect(action, &QAction::toggled, made, follow);
    QObject::connect(made, &QToolButton::clicked, menu, [made, menu, follow] {
        follow();
        menu->popup(made->mapToGlobal(made->rect().topRight()));
    });
    return made;
}

QComboBox* narrowChoice(const char* name, const QString& explanation) {
    auto* box = described(new QComboBox, name, explanation);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QToolButton* foldButton(const char* name) {
    QToolButton* made =
        iconButton(name, "next", Text::tr("Show or hide the settings that are seldom needed."), [] {});
    made->setProperty("folds", true);
    made->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    made->setIconSize({12, 12});
    made->setCheckable(true);
    const QString key = QString("unfolded/") + name;
    const auto follow = [made](bool isOpen) {
        made->setText(isOpen ? Text::tr("Less") : Text::tr("More"));
        made->setIcon(themedIcon(isOpen ? "up" : "down"));
    };
    made->setChecked(QSettings().value(key).toBool());
    follow(made->isChecked());
    QObject::connect(made, &QToolButton::toggled, made, [follow, key](bool isOpen) {
        follow(isOpen);
        QSettings().setValue(key, isOpen);
    });
    return made;
}

QWidget* underFold(const char* name, QLayout* content) {
    QToolButton* fold = foldButton(name);
    QWidget* inner = panelOf(content, {});
    QWidget* whole = panelOf(column({fold, inner}), {});
    inner->setVisible(fold->isChecked());
    QObject::connect(fold, &QToolButton::toggled, inner, &QWidget::setVisible);
    return whole;
}

void addTicked(QMenu& menu, const QString& text, bool isTicked, const std::function<void()>& flip) {
    QAction* action = menu.addAction(withoutMnemonic(text), &menu, flip);
    action->setCheckable(true);
    action->setChecked(isTicked);
}

} // namespace mortar::ui
