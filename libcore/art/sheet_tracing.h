#pragma once

#include "libcore/art/sheet.h"

namespace mortar {

/// For each pixel of a room's picture, the pixel of the sheet that it shows. It is nothing where the picture
/// has built-in art, and everywhere for a sheet of over 4096x4096 pixels.
Grid<std::optional<Point>> traceToSheet(const Sheet& sheet, const LevelContents& room);

} // namespace mortar
