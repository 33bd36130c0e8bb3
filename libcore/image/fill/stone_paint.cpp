#include "libcore/image/fill/stone_paint.h"

namespace mortar {
namespace {

struct StoneColours {
    /// The rim towards the top left, where the light comes from, and the rest of it.
    Pixel lit = 0;
    Pixel shaded = 0;
    std::optional<Pixel> interior;
};

StoneColours coloursFor(const StonePaint& paint, Random& tones) {
    if (!paint.shading)
        return {paint.outline, paint.outline, paint.interior};
    const std::vector<Pixel>& ramp = paint.shading->ramp;
    const int last = sizeOf(ramp) - 1;
    // Tones keep off the ramp's ends, to leave a step for the light and one for the shadow.
    const int variation = std::clamp(paint.shading->variation, 0, std::max(0, last - 2));
    const int tone = (last - variation + 1) / 2 + tones.between(0, variation);
    return {ramp[std::min(tone + 1, last)], ramp[std::max(tone - 1, 0)], ramp[tone]};
}

} // namespace

void paintStone(Grid<Pixel>& pixels, const Surface& surface, const Shape& shape, const StonePaint& paint,
                Random tones) {
    const StoneColours colours = coloursFor(paint, tones);
    const Rect& box = shape.box;
    for (int row = 0; row < box.height; ++row) {
        const auto fill = [&](int from, int to, Pixel pixel) {
            surface.forEachPiece(box.origin() + Point{from, row}, to - from, [&](Point start, int length) {
                std::fill_n(&pixels[start], length, pixel);
            });
        };
        const int inset = shape.inset(row);
        const bool capsShape = row == 0 || row == box.height - 1;
        const int rimEnd =
            capsShape ? box.width : std::max({inset + 1, shape.inset(row - 1), shape.inset(row + 1)});
        const Pixel byHalf = 2 * row < box.height ? colours.lit : colours.shaded;
        if (2 * rimEnd >= box.width) {
            fill(inset, box.width - inset, byHalf);
            continue;
        }
        fill(inset, rimEnd, inset == 0 ? colours.lit : byHalf);
        fill(box.width - rimEnd, box.width - inset, colours.shaded);
        if (colours.interior)
            fill(rimEnd, box.width - rimEnd, *colours.interior);
    }
}

} // namespace mortar
