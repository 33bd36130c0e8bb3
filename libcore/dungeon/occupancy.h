#pragma once

#include "libcore/base/geometry.h"

#include <bit>

namespace mortar {

/// The chunks in use, folded onto a 64x64 torus so that a plan may grow any way. It can prove a box free in a
/// few word operations; a hit may be a room 64 chunks away, and needs a second look.
class Occupancy {
public:
    void clear() { rows_.fill(0); }

    void add(const Rect& box) {
        for (int y = box.y; y < box.bottom(); ++y)
            rows_[rowOf(y)] |= columnsOf(box);
    }

    bool mayOverlap(const Rect& box) const {
        std::uint64_t used = 0;
        for (int y = box.y; y < box.bottom(); ++y)
            used |= rows_[rowOf(y)];
        return (used & columnsOf(box)) != 0;
    }

private:
    static constexpr unsigned side = 64;

    static unsigned rowOf(int y) { return static_cast<unsigned>(y) % side; }
    static std::uint64_t columnsOf(const Rect& box) {
        return std::rotl((std::uint64_t{1} << box.width) - 1, box.x);
    }

    std::array<std::uint64_t, side> rows_{};
};

} // namespace mortar
