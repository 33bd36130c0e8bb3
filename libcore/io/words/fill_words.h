#pragma once

#include "libcore/io/text.h"
#include "libcore/pixel/pattern_fill.h"

namespace mortar {

/// What a fill did or, if it did nothing, why.
QString describeFill(const FillRequest& request, const FillResult& result);

/// As `pixelFor`, but throws an InputError that says why the ink cannot be used.
Pixel requirePixel(Palette& palette, const Ink& ink);

} // namespace mortar
