#pragma once

#include "libcore/art/terrain_art.h"
#include "libcore/art/tile_set.h"

namespace mortar {

/// The drawn part of every built-in tile set: objects, props, doors and decals.
struct SpriteSheet {
    /// Has the roles and sprites that need no stonework.
    TileSet drawn;
    /// Laid over some floor tiles.
    std::vector<TileId> floorDecals;
    /// Laid over straight walls, to make the ornaments.
    std::vector<TileId> wallDecals;
};

/// Adds floors, walls, bricks, water and carpets below the drawn tiles. The same style gives the same sheet.
TileSet buildTileSet(const SpriteSheet& sprites, const StoneStyle& style);

} // namespace mortar
