#pragma once

#include "libcore/base/random.h"
#include "libcore/image/fill/fill_settings.h"
#include "libcore/image/stonework/stone_map.h"

namespace mortar {

/// Tiles of packed stones that join with no seam. A wrapped Pattern Fill gives the stones, and each then
/// takes the pixels that are nearest to it, so that no hole is left. All tiles share the stones at the edges;
/// each has its own inside, and bends the shared ones its own way there.
class PackedTiling {
public:
    /// Stones are kept small enough for the tile, whatever the settings say.
    PackedTiling(Size size, const FillSettings& settings, Random random);

    StoneMap variant(Random random) const;

private:
    /// The fill is made this much finer than the tile, so that small stones are not all alike.
    static constexpr int finestSide = 48;

    std::vector<Rect> pack(std::span<const Rect> kept, Random& random) const;
    /// A few stones on top of the others, which then give way to them. Else a tile of few stones would
    /// repeat.
    void driveWedges(std::vector<Rect>& stones, Random& random) const;
    /// Those that would be all joint, but for the first `kept`.
    void dropCrumbs(std::vector<Rect>& stones, std::size_t kept, const Grid<Point>* bends = nullptr) const;
    /// With no joints. Without `bends` the stones keep their shapes.
    StoneMap cellsOf(std::span<const Rect> stones, const Grid<Point>* bends = nullptr) const;
    Grid<Point> drawBends(Random& random) const;
    StoneMap withJoints(const StoneMap& cells) const;
    StoneMap withEdgesOf(const StoneMap& model, StoneMap tile) const;
    /// How many squares, well wider than a joint, hold no stone.
    int holesIn(const StoneMap& stones) const;
    bool isAtEdge(Point p, int depth) const { return !Rect::of(size_).grown(-depth).contains(p); }

    Size size_;
    int scale_;
    int jointWidth_;
    /// These two are in the finer pixels.
    FillSettings settings_;
    std::vector<Rect> edgeStones_;
    StoneMap cells_;
    StoneMap model_;
};

} // namespace mortar
