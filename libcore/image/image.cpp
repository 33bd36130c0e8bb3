#include "libcore/image/image.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"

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

} // namespace mortar
