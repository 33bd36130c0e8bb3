#pragma once

#include "libcore/base/simd.h"
#include "libcore/image/fill/free_space.h"

namespace mortar {

/// Counts for each pixel the stones that have it within their buffer, and one more if it is outside the
/// region. Slack is where that is 0. Its coordinates are those of the free space.
class SlackGrid {
public:
    /// With no stones yet.
    SlackGrid(const Region& region, const FreeSpace& space, const FillSettings& settings);
    SlackGrid(const SlackGrid&) = delete;
    SlackGrid& operator=(const SlackGrid&) = delete;

    /// It reaches beyond where stones may lie, since slack in the edge buffer counts too.
    Rect area() const { return surface_.box; }
    bool isSlack(Point p) const { return counts_[p - area().origin()] == 0; }
    /// Over its area.
    BitMask slack() const;

    // Each returns by how many pixels the slack grows.
    int add(const Rect& stone) { return -count<1>(stone); }
    int remove(const Rect& stone) { return count<-1>(stone); }

private:
    using Row = Bytes16;
    static_assert(sizeof(Row) == blockSide);

    /// With 255, which is -1, for each pixel of a shape.
    struct ByteBlock {
        std::array<std::array<std::uint8_t, blockSide>, blockSide> rows{};

        void setRow(int row, int from, int to) {
            std::fill(rows[row].begin() + from, rows[row].begin() + to, 255);
        }
    };

    /// Returns how many pixels start or stop being slack.
    template <int By>
    int count(const Rect& stone);
    template <int By>
    int applyBlock(const ByteBlock& block, Point at);

    int buffer_;
    Surface surface_;
    /// It goes on for a block more to the right and below.
    Grid<std::uint8_t> counts_;
    StoneShapes shapes_;
    StoneBlocks<ByteBlock> reaches_;
};

} // namespace mortar
