#pragma once

#include "libui/dungeon/editing/map_editor.h"
#include "libui/shell/workspace.h"

namespace mortar::ui {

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
