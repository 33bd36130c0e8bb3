#pragma once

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
    /// The rows of stones in a wall's face.
    int courses = 2;
    /// Whether it is a cave's, which has no masonry and is drawn by `RockArt`.
    bool isRock = false;
};

/// How far a pixel of a tile lies inside the joined mass, whose outer corners are rounded by `radius`.
int depthInBlob(Blob blob, Point pixel, int tileSize, int radius);

/// Draws single tiles of terrain, in the indices of `ramps`. Walls are seen from above and a little in front,
/// so one that joins nothing below it shows its face.
class TerrainArt {
public:
    TerrainArt(const StoneStyle& style, int tileSize);

    Grid<Pixel> floor();
    Grid<Pixel> wall(Blob blob);
    Grid<Pixel> bricks(Blob blob);
    Grid<Pixel> water(Blob blob);
    Grid<Pixel> carpet(Blob blob) const;

    /// A floor tile with the shadow of a wall along its top.
    static Grid<Pixel> shaded(Grid<Pixel> floor);

private:
    Rect tile() const { return {0, 0, size_, size_}; }
    Grid<Pixel> layCourses(Size size, int courses, StoneSizes sizes, const StoneTones& tones);
    /// Adds the face and the outline to a tile that is covered with a wall's top.
    Grid<Pixel> finishWall(Grid<Pixel> top, Blob blob);

    StoneStyle style_;
    int size_;
    int faceHeight_;
    Random random_;
};

} // namespace mortar
