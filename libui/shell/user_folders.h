#pragma once

#include <QString>

namespace mortar::ui {

// The window keeps its settings and recovery copies where the system wants them or, if the variable
// MORTAR_HOME names a folder, all in there.

/// Call it before any setting is read.
void useUserFolders();
QString dataFolder();

} // namespace mortar::ui
