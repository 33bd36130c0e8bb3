#pragma once

#include "libcore/base/geometry.h"

#include <bit>

namespace mortar {

/// The chunks in use, folded onto a 64x64 torus so that a plan may grow any way. It can prove a box free in a
/// few word operations; in a large plan a hit may be a room 64 chunks away, and needs a second look.
class Occupancy {
public:
    static constexpr int side = 64;

    void clear() { rows_.fill(0); }

    void add(const Rect& box) {
        forEachRow(box, [this](unsigned row, std::uint64_t columns) { rows_[row] |= columns; });
    }

    bool mayOverlap(const Rect& box) const {
        std::uint64_t used = 0;
        forEachRow(box, [&](unsigned row, std::uint64_t columns) { used |= rows_[row] & columns; });
        return used != 0;
    }

private:
    /// The first and the last row come without a loop, whose end the processor could not predict.
    template <typename Visit>
    static void forEachRow(const Rect& box, Visit visit) {
        const std::uint64_t columns = std::rotl((std::uint64_t{1} << box.width) - 1, box.x);
        const auto visitRow = [&](int y) { visit(static_cast<unsigned>(y) % side, columns); };
        visitRow(box.y);
        visitRow(box.bottom() - 1);
        for (int y = box.y + 1; y < box.bottom() - 1; ++y)
            visitRow(y);
    }

    std::array<std::uint64_t, side> rows_{};
};

} // namespace mortar
