#pragma once

#include "libcore/art/look.h"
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

// The art under resources/. Each is read once, on first use, from any thread.

const std::vector<NamedPalette>& builtInPalettes();
/// By the index of its style.
std::shared_ptr<const TileSet> builtInTileSet(int style);

/// What the built-in tile sets are made from, by `buildTileSet`.
const SpriteSheet& builtInSprites();
const std::vector<StoneStyle>& builtInStoneStyles();
/// A seed picks among so many of the first. Rock suits only caves, and so must be asked for.
inline constexpr int masonryStyles = 2;

/// Adds floors, walls, bricks, water and carpets below the drawn tiles. The same style gives the same sheet.
TileSet buildTileSet(const SpriteSheet& sprites, const StoneStyle& style);

} // namespace mortar
