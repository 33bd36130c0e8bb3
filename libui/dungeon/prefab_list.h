#pragma once

#include "libui/dungeon/inspection.h"

namespace mortar::ui {

/// Which prefab each of the recipe's rooms is in the shown attempt. A click draws the exit path from there.
QWidget* makePrefabList(Inspection& inspection);

} // namespace mortar::ui
