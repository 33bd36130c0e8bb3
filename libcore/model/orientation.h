#pragma once

#include "libcore/base/geometry/grid.h"

#include <cstdint>

namespace mortar {

/// How a tile is drawn. As in Tiled, its axes are swapped first, and then it is flipped.
struct Flips {
    bool across = false;
    bool down = false;
    bool diagonal = false;

    bool operator==(const Flips&) const = default;
    /// 1 across, 2 down and 4 diagonal. LDtk has the first two.
    constexpr int bits() const { return (across ? 1 : 0) + (down ? 2 : 0) + (diagonal ? 4 : 0); }
    static constexpr Flips ofBits(int bits) { return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0}; }
};

/// How a prefab lies: mirrored from left to right first, and then turned clockwise by quarters.
struct Orientation {
    bool mirrored = false;
    std::uint8_t turns = 0;

    auto operator<=>(const Orientation&) const = default;

    /// The one that undoes this.
    constexpr Orientation inverse() const {
        return {mirrored, static_cast<std::uint8_t>(mirrored ? turns : (4 - turns) % 4)};
    }

    constexpr Size of(Size size) const { return turns % 2 == 0 ? size : Size{size.height, size.width}; }

    /// A part of something of the size `whole`.
    constexpr Rect of(Rect part, Size whole) const {
        if (mirrored)
            part.x = whole.width - part.right();
        for (int turn = 0; turn < turns; ++turn) {
            part = {whole.height - part.bottom(), part.x, part.height, part.width};
            whole = {whole.height, whole.width};
        }
        return part;
    }

    constexpr Point of(Point cell, Size whole) const { return of(cellAt(cell), whole).origin(); }

    constexpr Side of(Side side) const {
        return static_cast<Side>(
            (static_cast<int>(mirrored && !isHorizontal(side) ? opposite(side) : side) + turns) % 4);
    }

    constexpr Flips of(Flips flips) const {
        flips.across = flips.across != mirrored;
        for (int turn = 0; turn < turns; ++turn)
            flips = {!flips.down, flips.across, !flips.diagonal};
        return flips;
    }

    template <typename T>
    Grid<T> of(const Grid<T>& grid) const {
        Grid<T> result(of(grid.size()));
        forEachPoint(grid.bounds(), [&](Point p) { result[of(p, grid.size())] = grid[p]; });
        return result;
    }
};

} // namespace mortar
