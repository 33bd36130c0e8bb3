#pragma once

#include "libcore/base/geometry/grid.h"
#include "libcore/base/text/message.h"
#include "libcore/image/colour.h"

#include <variant>

namespace mortar {

/// An index in an indexed image, `Colour::argb` in a true-colour one.
using Pixel = std::uint32_t;

inline constexpr std::size_t fullPalette = 256;

struct Image {
    Grid<Pixel> pixels;
    /// Empty for true colour. Order and duplicates are the artist's, and are kept.
    Palette palette;

    bool operator==(const Image&) const = default;
    bool isIndexed() const { return !palette.empty(); }
    Colour colourOf(Pixel pixel) const { return isIndexed() ? palette[pixel] : Colour{pixel}; }
    Colour colourAt(Point p) const { return colourOf(pixels[p]); }
};

using TileImages = std::vector<Grid<Pixel>>;

struct PaletteIndex {
    int value = 0;

    bool operator==(const PaletteIndex&) const = default;
};

/// What a user paints with. An index tells apart palette entries that share a colour.
using Ink = std::variant<Colour, PaletteIndex>;

/// The pixel that paints `ink` on an image with this palette. A colour that an indexed image lacks is
/// appended. Nothing if the palette is full, or if the index is not in it.
std::optional<Pixel> pixelFor(Palette& palette, const Ink& ink);

/// Throws InputError, which starts with `source`, if an image may not have this size.
void checkImageSize(const Message& source, Size size);

/// As `pixelFor`, but throws an InputError that says why the ink cannot be used.
Pixel requirePixel(Palette& palette, const Ink& ink);

/// The pixel that erases: a transparent one or, if a full palette has none, the first entry.
Pixel clearPixel(Palette& palette);

/// A colour as `#rrggbb` or `#rrggbbaa`, or an index as a number.
std::string inkText(const Ink& ink);
std::optional<Ink> parseInk(std::string_view text);

/// Each pixel is the nearest one of `source`.
Grid<Pixel> scaledTo(const Grid<Pixel>& source, Size size);

} // namespace mortar
