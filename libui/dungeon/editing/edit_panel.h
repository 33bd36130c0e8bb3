#pragma once

#include "libui/dungeon/editing/map_editor.h"
#include "libui/shell/workspace.h"

#include <QWidget>

namespace mortar::ui {

/// The selection with its properties, the commands that apply to it, and what it could be swapped for; or,
/// with a tool that paints, the brushes.
QWidget* makeEditPanel(MapEditor& editor, const QList<QAction*>& commands);

/// The tiles and objects that can be put into the shown dungeon.
QWidget* makeMapBrushes(MapEditor& editor);

/// Pictures of the prefabs, templates or patterns that would fit the one selected room. A click swaps it.
QWidget* makeSwapList(MapEditor& editor);

struct EditCommand {
    Workspace::Command command;
    std::function<void()> run;
    /// For a dungeon that can be edited.
    std::function<bool(const Dungeon&, const MapSelection&)> applies;
    bool hasButton = true;
};

/// Their dialogs open over `window`.
std::vector<EditCommand> editCommands(MapEditor& editor, QWidget* window);

} // namespace mortar::ui
