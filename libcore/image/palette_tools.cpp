#include "libcore/image/palette_tools.h"

#include <unordered_set>

namespace mortar {
namespace {

int channel(Colour colour, unsigned shift) {
    return static_cast<int>(colour.argb >> shift & 0xffU);
}

} // namespace

int lightness(Colour colour) {
    return 299 * channel(colour, 16) + 587 * channel(colour, 8) + 114 * channel(colour, 0);
}

int difference(Colour one, Colour other) {
    // The eye minds a change of lightness more than one of hue.
    const int light = (lightness(one) - lightness(other)) / 1000;
    const int red = channel(one, 16) - channel(other, 16) - light;
    const int blue = channel(one, 0) - channel(other, 0) - light;
    return 3 * light * light + red * red + blue * blue;
}

Pixel nearestIn(const Palette& palette, Colour colour) {
    const auto distance = [colour](Colour entry) {
        return std::pair(std::abs(entry.alpha() - colour.alpha()) / 128, difference(entry, colour));
    };
    const auto nearest = std::ranges::min_element(palette, {}, [&](Colour item) { return distance(item); });
    return static_cast<Pixel>(nearest - palette.begin());
}

Palette rampBetween(Colour first, Colour last, int count) {
    Palette ramp(count);
    const int steps = std::max(1, count - 1);
    for (int step = 0; step < count; ++step)
        for (const unsigned shift : {0U, 8U, 16U, 24U})
            ramp[step].argb |= static_cast<unsigned>((channel(first, shift) * (steps - step) +
                                                      channel(last, shift) * step + steps / 2) /
                                                     steps)
                               << shift;
    return ramp;
}

std::optional<Palette> coloursIn(const Image& image, std::size_t most) {
    Palette colours;
    std::unordered_set<std::uint32_t> seen;
    for (const Pixel pixel : image.pixels.cells()) {
        const Colour colour = image.colourOf(pixel).alpha() == 0 ? Colour{} : image.colourOf(pixel);
        if (seen.insert(colour.argb).second)
            colours.push_back(colour);
        if (colours.size() > most)
            return std::nullopt;
    }
    return colours;
}

} // namespace mortar
