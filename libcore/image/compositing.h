#pragma once

#include "libcore/image/image.h"

namespace mortar {

Colour blended(Colour over, Colour under);

// Both lay `part` of `source` at `origin`, as far as `target` reaches.

/// For indices, of which 0 is transparent.
void overlay(Grid<Pixel>& target, Point origin, const Grid<Pixel>& source, const Rect& part);
/// For a target in true colour, which shows through as far as the source is transparent.
void blend(Grid<Pixel>& target, Point origin, const Image& source, const Rect& part);

} // namespace mortar
