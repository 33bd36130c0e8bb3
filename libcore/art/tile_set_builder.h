#pragma once

#include "libcore/art/animated_tile.h"
#include "libcore/art/tile_set.h"

namespace mortar {

/// Adds tiles to the sheet of a tile set, after those that it has.
class TileSetBuilder {
public:
    /// The set must have its tile size.
    explicit TileSetBuilder(TileSet start);

    TileId add(const AnimatedTile& tile);
    /// A picture of one or more whole tiles. Returns where it lies, in tiles.
    Rect addSprite(const AnimatedTile& picture);
    AnimatedTile framesOf(TileId id) const;
    AnimatedTile framesOf(const Rect& sprite) const;
    TileSet finish() &&;

    TileSet set;

private:
    void put(TileId id, const Grid<Pixel>& pixels);

    TileId nextId_ = 0;
};

/// Gives the set its wall faces from variants that are each one picture, of up to 3x2 tiles. It must have its
/// walls and ornaments.
void addWallFaces(TileSetBuilder& builder, std::span<const AnimatedTile> variants);
/// A leaf of 2x2 tiles that looks like the wall beside it, with `crack` on it.
BlockArt addSecretDoor(TileSetBuilder& builder, Side side, const Grid<Pixel>& crack);

} // namespace mortar
