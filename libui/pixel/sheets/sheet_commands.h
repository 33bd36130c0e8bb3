#pragma once

#include "libui/pixel/studio.h"

class QSpinBox;
class QWidget;

namespace mortar::ui {

class FormDialog;

// The commands that make, change and save whole sheets. Each asks what it needs to know, and may throw Error.

void newSheet(QWidget* parent, Studio& studio);
/// Makes a complete tile set by the built-in method. With a built-in set's own numbers it is a copy of that
/// set.
void newStoneworkSheet(QWidget* parent, Studio& studio, int builtIn);
void editSheetProperties(QWidget* parent, Studio& studio);
void saveSheet(QWidget* parent, Studio& studio);
void removeSheet(QWidget* parent, Studio& studio);

/// Asks if a pinned dungeon has the sheet or palette of this name as that `part` of its look.
bool mayRemoveArt(QWidget* parent, const Project& project, std::string LookChoice::*part,
                  const std::string& name);

void addUnderFreeName(Studio& studio, Sheet sheet, const QString& name);
QSpinBox* addTileSize(FormDialog& dialog, int value);

/// Of images, Aseprite's files and Tiled's tilesets.
QStringList sheetExtensions();
bool isSheetFile(const QString& path);

/// Asks how the file is cut into tiles, and adds it to the project. May throw Error.
void importSheet(QWidget* parent, Studio& studio, const QString& path);

} // namespace mortar::ui
