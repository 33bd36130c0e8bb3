#pragma once

#include "libcore/art/animated_tile.h"
#include "libcore/image/autotile/blob.h"
#include "libcore/image/stonework/masonry.h"

namespace mortar {

/// What sets one built-in tile set apart from the other.
struct StoneStyle {
    std::string name;
    Seed seed = 0;
    StoneSizes floor;
    StoneSizes wallTop;
    StoneSizes wallFace;
    /// The rows of stones in each half of a wall's face.
    int courses = 2;
    /// Whether it is a cave's, which has no masonry and is drawn by `RockArt`.
    bool isRock = false;
};

/// How far a pixel of a tile lies inside the joined mass, whose outer corners are rounded by `radius`.
int depthInBlob(Blob blob, Point pixel, int tileSize, int radius);

/// Water that moves: ripples grow and fade on its plain pixels. The same `random` gives the same ripples.
AnimatedTile withRipples(const Grid<Pixel>& water, Random random);

/// Draws single tiles of terrain, in the indices of `ramps`. Walls are seen from above and in front: a dark
/// top within a rim of coping stones, over a face of one whole tile.
class TerrainArt {
public:
    TerrainArt(const StoneStyle& style, int tileSize);

    Grid<Pixel> floor();
    Grid<Pixel> threshold() const;
    Grid<Pixel> wall(Blob blob) const;
    Grid<Pixel> bricks(Blob blob) const;
    /// Of three tiles: the left end, one that runs on, and the right end.
    Grid<Pixel> face();
    /// Without ripples.
    Grid<Pixel> water(Blob blob) const;
    Grid<Pixel> carpet(Blob blob) const;

    /// A floor tile with the shadow of a wall along its top.
    static Grid<Pixel> shaded(Grid<Pixel> floor);

private:
    Rect tile() const { return {0, 0, size_, size_}; }
    /// A length that is given for a tile of `modelTile`.
    int scaled(int length) const;
    /// How long the stones are of which a whole number fills a tile.
    int lengthOfStones(StoneSizes sizes) const;

    StoneStyle style_;
    int size_;
    Random random_;
};

} // namespace mortar
