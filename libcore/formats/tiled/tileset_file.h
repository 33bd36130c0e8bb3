#pragma once

#include "libcore/art/sheet.h"
#include "libcore/files/files.h"

namespace mortar {

/// The sheet as a PNG image, and a Tiled tileset beside it with its terrain set and its roles. `path` names
/// either.
std::vector<OutputFile> sheetFiles(const Sheet& sheet, const QString& path);

/// Reads a Tiled tileset and its image. Roles come from what `sheetFiles` writes or else from tile types
/// named after them, and walls from a complete terrain set. Throws InputError.
Sheet loadTileset(const QString& path);

/// The PNG file that holds the pixels of a sheet's source, which is that file itself or a Tiled tileset.
QString imageFileOf(const QString& source);

} // namespace mortar
