#pragma once

#include "libui/pixel/studio.h"

class QWidget;

namespace mortar::ui {

// The commands that make, import, change and save whole sheets. Each asks what it needs to know, and may
// throw Error.

void newSheet(QWidget* parent, Studio& studio);
/// Makes a complete tile set by the built-in method. With a built-in set's own numbers it is a copy of that
/// set.
void newStoneworkSheet(QWidget* parent, Studio& studio, int builtIn);
/// Takes a PNG image or a Tiled tileset.
QStringList sheetExtensions();
bool isSheetFile(const QString& path);
void importSheet(QWidget* parent, Studio& studio, const QString& path);
void editSheetProperties(QWidget* parent, Studio& studio);
void saveSheet(QWidget* parent, Studio& studio);

void addFloorVariants(QWidget* parent, Studio& studio);
void addWallAutotiles(Studio& studio);

} // namespace mortar::ui
