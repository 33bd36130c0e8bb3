#pragma once

#include "libcore/base/random.h"
#include "libcore/image/autotile/blob.h"
#include "libcore/image/image.h"

namespace mortar {

/// Draws the tiles of a cave, in the indices of `ramps`. Their outlines wobble, and the wobble repeats with
/// the tile, so that any two tiles join. What lies outside an outline is transparent.
class RockArt {
public:
    RockArt(Seed seed, int tileSize) : size_(tileSize), random_(seed, Stream::Art) {}

    Grid<Pixel> floor();
    /// Earth with more and larger pebbles.
    Grid<Pixel> gravel();
    Grid<Pixel> wall(Blob blob);
    /// Without ripples.
    Grid<Pixel> water(Blob blob) const;
    Grid<Pixel> moss(Blob blob);
    Grid<Pixel> chasm(Blob blob);
    Grid<Pixel> stalagmite();
    Grid<Pixel> boulder();

private:
    Rect tile() const { return {0, 0, size_, size_}; }
    /// How far a pixel lies within the wobbling outline; 0 or less outside it. A pixel above or below the
    /// tile is within if the blob goes on there.
    int depthAt(Blob blob, Point pixel) const;
    /// The steps from a pixel to the outline, going up or down, and at most `most`.
    int stepsToEdge(Blob blob, Point pixel, int down, int most) const;
    void scatterPebbles(Grid<Pixel>& pixels, int count, int widest);
    /// Lumps of rock, as steps of a ramp from -1 to 1.
    Grid<int> lumps();

    int size_;
    Random random_;
};

} // namespace mortar
