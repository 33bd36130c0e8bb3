#pragma once

#include "libcore/explain/text_table.h"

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

} // namespace mortar::ui
