#pragma once
#include <QMenu>

namespace mortar::ui {

/// Opens the window, with the file that the one argument names if there is one. Returns the exit status.
int runWindow(int argc, char** argv);

/// Sets the language and the theme that were chosen. It must come before any window is made.
void applyPreferences();

/// The submenus that choose them.
void addPreferenceMenus(QMenu* menu, QWidget* window);

} // namespace mortar::ui
