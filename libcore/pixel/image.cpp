#include "libcore/pixel/image.h"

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
    const auto found = std::find_if(palette.begin(), palette.end(), [colour](Colour entry) {
        return entry == colour || (entry.alpha() == 0 && colour.alpha() == 0);
    });
    if (found != palette.end())
        return static_cast<Pixel>(found - palette.begin());
    if (palette.size() == fullPalette)
        return std::nullopt;
    palette.push_back(colour);
    return static_cast<Pixel>(palette.size() - 1);
}

} // namespace mortar
