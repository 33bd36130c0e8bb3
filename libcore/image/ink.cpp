#include "libcore/image/ink.h"

#include "libcore/base/error.h"
#include "libcore/base/unicode.h"

#include <charconv>

namespace mortar {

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

} // namespace mortar
