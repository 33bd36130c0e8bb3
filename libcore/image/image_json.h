#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/image/image.h"

namespace mortar {

/// Rows of hex digits diff well. A large image is bands of such rows, deflated by zlib before they become
/// digits.
enum class PixelForm : std::uint8_t { Rows, DeflatedIfLarge, Deflated };

// Palettes and pixels as text, as projects and the built-in sprites hold them.

Colour readColour(const JsonField& field);
Palette readColours(const JsonField& list);
Json coloursJson(const Palette& palette);

/// One string a row, with two hex digits for an index and eight, as aarrggbb, for a colour.
Grid<Pixel> readPixels(const JsonField& list, const Palette& palette);
Json pixelsJson(const Image& image, PixelForm form);

} // namespace mortar
