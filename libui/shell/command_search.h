#pragma once

#include "libui/shell/workspace.h"

class QMainWindow;

namespace mortar::ui {

/// Lets the user find any command of the menus by its words, in any workspace, and runs it. `activate` is
/// called first if it belongs to one.
void searchCommands(QMainWindow& window, const std::function<void(Workspace*)>& activate);

} // namespace mortar::ui
