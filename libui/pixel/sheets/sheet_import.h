#pragma once

#include "libui/pixel/studio.h"

class QWidget;

namespace mortar::ui {

/// Of images, Aseprite's files and Tiled's tilesets.
QStringList sheetExtensions();
bool isSheetFile(const QString& path);

/// Asks how the file is cut into tiles, and adds it to the project. May throw Error.
void importSheet(QWidget* parent, Studio& studio, const QString& path);

} // namespace mortar::ui
