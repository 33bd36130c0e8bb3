#pragma once

#include "libui/dungeon/editing/map_editor.h"

#include <QWidget>

namespace mortar::ui {

/// The selection with its properties, the commands that apply to it, and what it could be swapped for; or,
/// with a tool that paints, the brushes.
QWidget* makeEditPanel(MapEditor& editor, const QList<QAction*>& commands);

/// The tiles and objects that can be put into the shown dungeon.
QWidget* makeMapBrushes(MapEditor& editor);

/// Pictures of the prefabs, templates or patterns that would fit the one selected room. A click swaps it.
QWidget* makeSwapList(MapEditor& editor);

} // namespace mortar::ui
