#pragma once

#include "libcore/art/look.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/tiled/tileset_parser.h"

namespace mortar {

/// The sheet as a PNG image, and a Tiled tileset beside it with its terrain sets, roles and weights. `path`
/// names either, and the other is its companion. The files that the sheet was read from, which may be a .tsj
/// too, keep what Mortar does not use. Throws InputError if they cannot.
std::vector<OutputFile> sheetFiles(const Sheet& edited, const QString& path);
/// The same without a tileset.
OutputFile sheetImageFile(const Sheet& edited, const QString& path);

/// By its extension. Tiled's maps count too, so that the reader can say what they are.
bool isTilesetFile(const QString& path);

// Both throw InputError.
TilesetFile loadTileset(const QString& path);
/// The image that holds the pixels of a sheet's source, which is that file itself or a Tiled tileset.
QString imageFileOf(const QString& source);

/// The file that a sheet was read from, if any, and last its image.
QStringList sourceFilesOf(const Sheet& sheet);

/// The tileset file that a look's sheet was read from. Throws InputError if there is none, or if a map that
/// refers to it would look different. Warns of autotiles that the file does not have.
OriginalTileset originalOf(const Look& look, Messages& warnings);

} // namespace mortar
