#pragma once

#include "libcore/art/animated_tile.h"
#include "libcore/model/level_contents.h"

namespace mortar {

/// Draws doors, pillars, torches, banners and spikes, at any tile size, in the indices of `ramps`.
class FixtureArt {
public:
    explicit FixtureArt(int tileSize) : size_(tileSize) {}

    // These are 2x2 tiles, and fill a door. The upper row of a frame at the top or the bottom is its lintel.
    Grid<Pixel> doorFrame(Side side) const;
    /// For any leaf but the secret one, which is the wall itself with `crack` on it.
    Grid<Pixel> doorLeaf(Leaf leaf, Side side) const;
    Grid<Pixel> crack() const;

    /// 1x2 tiles.
    Grid<Pixel> pillar() const;
    Grid<Pixel> banner() const;
    AnimatedTile torch() const;
    AnimatedTile spikes() const;

private:
    int size_;
};

} // namespace mortar
