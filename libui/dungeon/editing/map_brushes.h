#pragma once

#include "libui/dungeon/editing/map_editor.h"

#include <QWidget>

namespace mortar::ui {

/// The tiles and objects that can be put into the shown dungeon.
QWidget* makeMapBrushes(MapEditor& editor);

} // namespace mortar::ui
