#pragma once

#include "libcore/art/sheet.h"
#include "libcore/io/tiled/tileset_parser.h"

namespace mortar {

struct TilesetFile {
    Sheet sheet;
    /// What the file holds that Mortar does not use.
    Messages warnings;
    /// If the names do not say which of several terrains is the walls: each, by its name. The user must
    /// choose.
    Roles wallChoices;
};

/// Cuts the image as the tileset says, and finds the roles. What was set in Tiled wins over Mortar's own
/// lists: first terrains, by their names, and then tile types. Throws InputError.
TilesetFile sheetOfTileset(const TiledTileset& set, Image image, const QString& path);

} // namespace mortar
