#pragma once

#include <QMenu>

namespace mortar::ui {

/// Sets the language and the theme that were chosen. It must come before any window is made.
void applyPreferences();

/// The submenus that choose them.
void addPreferenceMenus(QMenu* menu, QWidget* window);

} // namespace mortar::ui
