#pragma once

#include "libcore/image/image.h"

namespace mortar {

/// As `pixelFor`, but throws an InputError that says why the ink cannot be used.
Pixel requirePixel(Palette& palette, const Ink& ink);

/// The pixel that erases: a transparent one or, if a full palette has none, the first entry.
Pixel clearPixel(Palette& palette);

/// A colour as `#rrggbb` or `#rrggbbaa`, or an index as a number.
std::string inkText(const Ink& ink);
std::optional<Ink> parseInk(std::string_view text);

} // namespace mortar
