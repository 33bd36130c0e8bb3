#include "libcore/image/image.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/unicode.h"

#include <charconv>

namespace mortar {

std::optional<Pixel> pixelFor(Palette& palette, const Ink& ink) {
    if (const auto* index = std::get_if<PaletteIndex>(&ink)) {
        if (index->value < 0 || index->value >= std::ssize(palette))
            return std::nullopt;
        return index->value;
    }

    const Colour colour = std::get<Colour>(ink);
    if (palette.empty())
        return colour.argb;
    const auto found = std::ranges::find_if(palette, [colour](Colour entry) {
        return entry == colour || (entry.alpha() == 0 && colour.alpha() == 0);
    });
    if (found != palette.end())
        return static_cast<Pixel>(found - palette.begin());
    if (palette.size() == fullPalette)
        return std::nullopt;
    palette.push_back(colour);
    return static_cast<Pixel>(palette.size() - 1);
}

void checkImageSize(const Message& source, Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::imageSide)
        throw InputError(Message::tr("%1: the image is %2 pixels, but images may be 1x1 to %3.")
                             .with(source, size, Size{limits::imageSide, limits::imageSide}));
}

Pixel requirePixel(Palette& palette, const Ink& ink) {
    if (const std::optional<Pixel> pixel = pixelFor(palette, ink))
        return *pixel;
    if (const auto* colour = std::get_if<Colour>(&ink))
        throw InputError(Message::tr("The palette is full, and lacks %1. Use one of its own colours.")
                             .with(toHex(*colour)));
    const int index = std::get<PaletteIndex>(ink).value;
    if (!palette.empty())
        throw InputError(Message::tr("There is no index %1: the palette runs from 0 to %2.")
                             .with(index, palette.size() - 1));
    throw InputError(
        Message::tr("%1 is a palette index, but the image is not indexed. Use #rrggbb.").with(index));
}

Pixel clearPixel(Palette& palette) {
    return pixelFor(palette, Colour{}).value_or(0);
}

std::string inkText(const Ink& ink) {
    const auto* index = std::get_if<PaletteIndex>(&ink);
    return index != nullptr ? std::to_string(index->value) : toHex(std::get<Colour>(ink));
}

std::optional<Ink> parseInk(std::string_view text) {
    const std::string word = trimmed(text);
    const char* end = word.data() + word.size();
    PaletteIndex index;
    if (const auto read = std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, index.value);
        read.ec == std::errc() && read.ptr == end)
        return index;
    return parseColour(word);
}

Grid<Pixel> scaledTo(const Grid<Pixel>& source, Size size) {
    Grid<Pixel> scaled(size);
    forEachPoint(scaled.bounds(), [&](Point p) {
        scaled[p] = source[{(2 * p.x + 1) * source.width() / (2 * size.width),
                            (2 * p.y + 1) * source.height() / (2 * size.height)}];
    });
    return scaled;
}

} // namespace mortar
