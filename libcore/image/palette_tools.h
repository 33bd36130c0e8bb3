#pragma once

#include "libcore/image/image.h"

namespace mortar {

/// How light a colour looks, from 0 to 1000 times 255.
int lightness(Colour colour);
/// How different two colours look; it grows with the square of the difference. Whole numbers, so that every
/// machine picks the same colours.
int difference(Colour one, Colour other);

/// The entry that looks most like `colour`. A transparent entry stands in only for a transparent colour.
Pixel nearestIn(const Palette& palette, Colour colour);

/// `count` colours in even steps, both ends included.
Palette rampBetween(Colour first, Colour last, int count);

/// The colours of an image in the order of their first use, or nothing if there are more than `most`.
std::optional<Palette> coloursIn(const Image& image, std::size_t most);

} // namespace mortar
