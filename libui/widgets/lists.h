#pragma once

#include "libcore/explain/text_table.h"

#include <QListWidget>
#include <QTreeWidget>

#include <functional>

namespace mortar::ui {

/// A flat list with columns.
QTreeWidget* tableList();

void showTable(QTreeWidget* list, const QStringList& headings, const std::vector<QStringList>& rows);

void showTable(QTreeWidget* list, const TextTable& table);

/// Shown in the list while it has no rows. It says what to do next.
void setEmptyNote(QAbstractItemView* list, const QString& note);

/// For a click on a row, or Enter.
void onChoice(QAbstractItemView* list, const std::function<void(const QModelIndex&)>& choose);

/// Shows the rows as pictures in a grid that follows the list's width.
void showAsIcons(QListView* list);
/// A list of whole sentences, each behind a dot of colour.
QListWidget* noteList();
/// Keeps the items that are there, so it may be called within a click on one.
void setRowCount(QListWidget* list, int rows);

} // namespace mortar::ui
