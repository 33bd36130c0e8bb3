#include "libui/widgets/lists.h"

#include "libui/shell/language.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QHeaderView>
#include <QShortcut>

namespace mortar::ui {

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

void showAsIcons(QListView* list) {
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
}

QListWidget* noteList() {
    auto* list = new QListWidget;
    list->setWordWrap(true);
    list->setIconSize({10, 10});
    list->setTextElideMode(Qt::ElideNone);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

void setRowCount(QListWidget* list, int rows) {
    while (list->count() > rows)
        delete list->takeItem(list->count() - 1);
    while (list->count() < rows)
        list->addItem(QString());
}

} // namespace mortar::ui
