#pragma once

#include "libcore/image/fill/stone_paint.h"
#include "libcore/image/stonework/stone_map.h"

namespace mortar {

/// Paints stones of any shape, lit from the top left, and weathers them. `stones` reaches `stoneReach` pixels
/// beyond `area` on each side, and only `area` of the pixels changes.
void paintStones(Grid<Pixel>& pixels, const Rect& area, StoneMap stones, const StonePaint& paint,
                 Random random);

/// A pixel of that paint, in shadow.
Pixel darkened(Pixel pixel, const StonePaint& paint, int steps);

} // namespace mortar
