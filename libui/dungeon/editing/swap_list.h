#pragma once

#include "libui/dungeon/editing/map_editor.h"

#include <QWidget>

namespace mortar::ui {

/// Pictures of the prefabs, templates or patterns that would fit the one selected room. A click swaps it.
QWidget* makeSwapList(MapEditor& editor);

} // namespace mortar::ui
