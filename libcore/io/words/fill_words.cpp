#include "libcore/io/words/fill_words.h"

#include "libcore/io/error.h"

namespace mortar {

QString describeFill(const FillRequest& request, const FillResult& result) {
    const bool many = request.shape == FillShape::Stones;
    const FillSettings& settings = request.settings;
    if (result.stones.empty()) {
        const int side = many ? std::min(settings.minSize, settings.gapMinSize)
                         : request.shape == FillShape::Rounded ? smallestStone
                                                               : 1;
        return phrase(Text::tr("Nothing fits: the region (%1) has no room for a %2 shape with a buffer of %3 "
                               "and an edge buffer of %4."),
                      result.regionBounds.size(), Size{side, side}, settings.buffer, settings.edgeBuffer);
    }
    if (many)
        return phrase(Text::tr("%n stone(s), covering %1 of the region.", nullptr,
                               static_cast<int>(result.stones.size())),
                      percent(result.coverage()));
    const Rect& box = result.stones[0];
    return phrase(Text::tr("The largest shape is %1 at %2,%3, covering %4 of the region."), box.size(), box.x,
                  box.y, percent(result.coverage()));
}

Pixel requirePixel(Palette& palette, const Ink& ink) {
    if (const std::optional<Pixel> pixel = pixelFor(palette, ink))
        return *pixel;
    if (const auto* colour = std::get_if<Colour>(&ink))
        throw InputError(phrase(Text::tr("The palette is full, and lacks %1. Use one of its own colours."),
                                toHex(*colour)));
    const int index = std::get<PaletteIndex>(ink).value;
    if (!palette.empty())
        throw InputError(phrase(Text::tr("There is no index %1: the palette runs from 0 to %2."), index,
                                palette.size() - 1));
    throw InputError(
        phrase(Text::tr("%1 is a palette index, but the image is not indexed. Use #rrggbb."), index));
}

} // namespace mortar
