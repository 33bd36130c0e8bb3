#pragma once

#include "libui/dungeon/editing/map_editor.h"

#include <QWidget>

namespace mortar::ui {

/// The selection with its properties, the commands that apply to it, and what it could be swapped for; or,
/// with a tool that paints, the brushes.
QWidget* makeEditPanel(MapEditor& editor, const QList<QAction*>& commands);

} // namespace mortar::ui
