#pragma once

#include "libcore/image/autotile/blob.h"
#include "libcore/image/fill/stone_paint.h"
#include "libcore/image/stonework/stone_map.h"

namespace mortar {

/// A wall is seen from above and a little in front, so where it ends below, it shows its face. In pixels.
struct WallShape {
    int faceHeight = 0;
    /// How far its outline strays from a straight line.
    int roughness = 0;

    bool operator==(const WallShape&) const = default;
};

constexpr int highestFace(int tileSize) {
    return tileSize * 5 / 8;
}

constexpr int roughest(int tileSize) {
    return tileSize / 8;
}

/// One of `layTiles`, and how to paint it.
struct WallPart {
    const StoneMap& stones;
    StonePaint paint;
};

/// The face's stones start at the foot of the tile. `clear` is for joints that have no mortar.
Grid<Pixel> paintWall(Blob blob, const WallShape& shape, const WallPart& top, const WallPart& face,
                      Pixel clear, Random random);

/// Lays the shadow of a wall along the top of a floor tile.
void shadeFloor(Grid<Pixel>& tile, const StonePaint& paint, int depth);

} // namespace mortar
