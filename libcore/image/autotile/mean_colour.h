#pragma once

#include "libcore/image/image.h"

#include <array>
#include <cmath>

namespace mortar {

/// Red, green and blue, each multiplied by the opacity, and then the opacity. All run from 0 to 255.
using MeanColour = std::array<double, 4>;

inline MeanColour meanColourOf(const Grid<Pixel>& pixels, const Rect& area, const Palette& colours) {
    MeanColour mean{};
    forEachPoint(area, [&](Point p) {
        const Colour colour = colours.empty() ? Colour{pixels[p]} : colours[pixels[p]];
        const double share = colour.alpha() / (255.0 * static_cast<double>(area.size().area()));
        for (unsigned channel = 0; channel < mean.size(); ++channel)
            mean[channel] += share * (channel == 3 ? 255 : colour.argb >> 8 * channel & 0xffU);
    });
    return mean;
}

inline double distanceBetween(const MeanColour& one, const MeanColour& other) {
    double sum = 0;
    for (std::size_t channel = 0; channel < one.size(); ++channel)
        sum += (one[channel] - other[channel]) * (one[channel] - other[channel]);
    return std::sqrt(sum);
}

/// The row or column of a tile that lies so many pixels within one of its sides.
constexpr Rect lineAlong(Side side, int tileSize, int depth) {
    const Point first = cellOnSide({tileSize, tileSize}, side, 0) - stepTowards(side) * depth;
    return Rect::at(first, isHorizontal(side) ? Size{tileSize, 1} : Size{1, tileSize});
}

} // namespace mortar
