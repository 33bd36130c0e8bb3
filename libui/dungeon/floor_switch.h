#pragma once

#include "libui/dungeon/inspection.h"

#include <QAction>

namespace mortar::ui {

/// The list of the shown dungeon's floors, beside buttons for these commands. It hides, and disables the
/// commands, while there is only one floor.
QWidget* makeFloorSwitch(Inspection& inspection, const QList<QAction*>& commands);

} // namespace mortar::ui
