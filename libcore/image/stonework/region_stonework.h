#pragma once

#include "libcore/image/fill/pattern_fill.h"

namespace mortar {

/// The stones of a bond of courses that lie in a region. Those at its border are cut to it when they are
/// painted.
std::vector<Rect> coursesIn(const Region& region, const FillRequest& request);

/// Paints packed stones or courses with their weathering, and gives the number of pixels that they cover.
std::int64_t paintStonework(Grid<Pixel>& pixels, const Region& region, const FillRequest& request,
                            std::span<const Rect> stones);

} // namespace mortar
