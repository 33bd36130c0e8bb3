#pragma once

#include "libcore/image/fill/pattern_fill.h"

namespace mortar::test {

// Pattern Fill's rules, pixel by pixel and with no thought for speed.

using Pixels = std::vector<Point>;

Pixels slowSilhouette(const Rect& box, FillShape shape);
/// 1 where the pixel has the clicked one's value and is joined to it.
Grid<int> slowRegion(const Image& image, Point click, bool wraps);
/// `free` is 1 on the region's pixels that no stone has taken.
bool slowFits(const Pixels& silhouette, const Grid<int>& free, const FillSettings& settings, bool wraps);
void slowSet(Grid<int>& free, const Pixels& silhouette, int value);

/// A blank image with a few blots on it.
Image raggedImage(Size size, Random& random);

} // namespace mortar::test
