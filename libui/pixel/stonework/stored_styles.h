#pragma once

#include "libcore/art/stonework/fill_style.h"

#include <QString>

#include <map>

namespace mortar::ui {

// Fill styles in QSettings. A value that is damaged or out of range reads as its default.

FillStyle loadCurrentStyle();
void saveCurrentStyle(const FillStyle& style);

using UserPresets = std::map<QString, FillStyle>;

UserPresets loadUserPresets();
void saveUserPresets(const UserPresets& presets);

} // namespace mortar::ui
