#pragma once

#include "libcore/image/shape.h"

namespace mortar {

/// 0 to `period` - 1, for negative values too.
constexpr int wrapped(int value, int period) {
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

/// Where drawing lands: a box that either cuts off what crosses its edges, or is a torus.
struct Surface {
    Rect box;
    bool wraps = false;

    bool operator==(const Surface&) const = default;

    std::optional<Point> place(Point p) const {
        if (box.contains(p))
            return p;
        if (!wraps)
            return std::nullopt;
        return box.origin() + Point{wrapped(p.x - box.x, box.width), wrapped(p.y - box.y, box.height)};
    }

    /// Calls `visit(start, length)` with each piece of a row's stretch that lands on the surface.
    template <typename Visit>
    void forEachPiece(Point start, int length, Visit visit) const {
        if (!wraps) {
            if (const Rect inside = box.intersected({start.x, start.y, length, 1}); !inside.empty())
                visit(inside.origin(), inside.width);
            return;
        }
        for (Point at = *place(start); length > 0; at.x = box.x) {
            const int piece = std::min(length, box.right() - at.x);
            visit(at, piece);
            length -= piece;
        }
    }

    /// The same for every row of a shape.
    template <typename Visit>
    void forEachPiece(const Shape& shape, Visit visit) const {
        for (int row = 0; row < shape.box.height; ++row)
            forEachPiece(shape.box.origin() + Point{shape.inset(row), row},
                         shape.box.width - 2 * shape.inset(row), visit);
    }
};

} // namespace mortar
