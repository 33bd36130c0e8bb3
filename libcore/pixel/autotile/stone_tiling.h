#pragma once

#include "libcore/pixel/autotile/blob.h"
#include "libcore/pixel/fill/fill_settings.h"
#include "libcore/pixel/fill/stone_paint.h"

namespace mortar {

/// Makes tiles that join with no seam and no cut stone. One wrapped fill gives the stones that cross the
/// edges, which all tiles share; the inside of each tile is then filled on its own.
class StoneTiling {
public:
    /// Stones are kept small enough for the tile, whatever the settings say.
    StoneTiling(int tileSize, const FillSettings& settings, Seed seed);

    struct Stone {
        /// It may reach beyond the tile.
        Rect box;
        /// Decides its tone. A shared stone has the same number in every tile.
        std::uint32_t number = 0;
    };
    using Stones = std::vector<Stone>;

    /// Up to `count` floor tiles with different stones inside; fewer if the tile has no room for so many.
    std::vector<Stones> variants(int count) const;
    /// A wall tile. Its stones keep within the wall's outline.
    Stones wall(Blob blob) const;

    /// `clear` is for the gaps, if the paint has no mortar.
    Grid<Pixel> paintFloor(const Stones& stones, const StonePaint& paint, Pixel clear) const;
    /// The wall's outline takes the paint's outline colour.
    Grid<Pixel> paintWall(Blob blob, const StonePaint& paint, Pixel clear) const;

    /// Whether a pixel of the tile, or next to it, lies within the wall's outline.
    bool isInsideWall(Blob blob, Point pixel) const;

private:
    /// Where a tile's own stones may lie: the last rows and columns are the buffer to its neighbour's.
    Rect inner() const { return {0, 0, size_ - settings_.buffer, size_ - settings_.buffer}; }
    bool isDeepInWall(Blob blob, Point pixel, int depth) const;
    std::vector<Rect> crossingStones(Seed seed) const;
    Stones sharedStones(Blob blob) const;
    Stones fillTile(Blob blob, std::uint32_t turn) const;

    int size_;
    int outline_;
    FillSettings settings_;
    StoneShapes shapes_;
    Seed seed_;
    std::vector<Rect> crossing_;
};

} // namespace mortar
