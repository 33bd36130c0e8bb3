#pragma once

#include "libcore/base/geometry/geometry.h"

#include <cmath>
#include <cstdlib>

namespace mortar {

/// Calls `visit` with each pixel of a line that is one pixel thick, from end to end.
template <typename Visit>
void forEachOnLine(Point from, Point to, Visit visit) {
    const Point span = to - from;
    const std::int64_t steps = std::max(std::abs(span.x), std::abs(span.y));
    const auto along = [steps](std::int64_t length, std::int64_t step) {
        return steps == 0
                   ? 0
                   : static_cast<int>((2 * length * step + (length < 0 ? -steps : steps)) / (2 * steps));
    };
    for (std::int64_t step = 0; step <= steps; ++step)
        visit(from + Point{along(span.x, step), along(span.y, step)});
}

/// Calls `visit` with each pixel of the outline of the ellipse that fills `box`.
template <typename Visit>
void forEachOnEllipse(const Rect& box, Visit visit) {
    // How many pixels a row lacks at either end.
    const auto insetOf = [&box](int row) {
        const double height = (2.0 * row + 1 - box.height) / box.height;
        return row < 0 || row >= box.height
                   ? box.width
                   : std::min((box.width - 1) / 2,
                              static_cast<int>(
                                  std::ceil(box.width * (1 - std::sqrt(1 - height * height)) / 2 - 0.4)));
    };
    for (int row = 0; row < box.height; ++row) {
        const int end =
            std::min((box.width + 1) / 2, std::max({insetOf(row) + 1, insetOf(row - 1), insetOf(row + 1)}));
        for (int x = insetOf(row); x < end; ++x) {
            visit(Point{box.x + x, box.y + row});
            visit(Point{box.right() - 1 - x, box.y + row});
        }
    }
}

/// Whether the middle one of three pixels in a row only thickens a corner.
constexpr bool isDoubledCorner(Point first, Point middle, Point last) {
    const Point across = last - first;
    return across.x * across.x == 1 && across.y * across.y == 1 &&
           (middle.x == first.x || middle.y == first.y) && (middle.x == last.x || middle.y == last.y);
}

} // namespace mortar
