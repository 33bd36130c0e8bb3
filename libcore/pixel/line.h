#pragma once

#include "libcore/base/geometry.h"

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

} // namespace mortar
