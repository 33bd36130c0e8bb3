#pragma once

#include "libcore/image/image.h"

namespace mortar {

/// Pixel art at another size, made by leaving out or repeating whole rows and columns. It takes those that
/// are most like their neighbours, so that outlines and eyes stay as they were drawn.
Grid<Pixel> resizedByLines(const Grid<Pixel>& art, Size size);
/// Gives what is not index 0 an outline of one pixel.
void addOutline(Grid<Pixel>& pixels, Pixel ink);

} // namespace mortar
