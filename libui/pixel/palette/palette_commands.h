#pragma once

#include "libui/pixel/studio.h"

class QWidget;

namespace mortar::ui {

// The commands that work with whole palettes. Each asks what it needs to know, and may throw Error.

/// Adds a palette file to the project, and shows how it was mapped onto the ramps.
void importPalette(QWidget* parent, Studio& studio, const QString& path);
void exportSheetPalette(QWidget* parent, Studio& studio);
/// Makes the sheet's colours one of the project's palettes, for any tile set to use.
void keepSheetPalette(Studio& studio);
void editMapping(QWidget* parent, Studio& studio, int palette);

void recolourSheet(Studio& studio, const NamedPalette& palette);
/// To the nearest colours of a dungeon palette or, without one, to the colours that the sheet already uses.
void convertSheet(Studio& studio, const std::optional<NamedPalette>& palette);

} // namespace mortar::ui
