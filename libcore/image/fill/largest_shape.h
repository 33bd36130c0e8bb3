#pragma once

#include "libcore/image/bit_mask.h"

namespace mortar {

// Each gives the box of the true largest shape that lies on set bits of `usable` and within `most`, or
// nothing if none fits. Among equals, the one whose centre is nearest `click` wins.

std::optional<Rect> largestSquare(const BitMask& usable, Point click, Size most);
std::optional<Rect> largestCircle(const BitMask& usable, Point click, Size most);
/// Largest by width * height.
std::optional<Rect> largestStoneIn(const BitMask& usable, Point click, Size most);

} // namespace mortar
