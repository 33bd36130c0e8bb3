#pragma once

#include "libcore/image/colour.h"

#include <array>
#include <cmath>

namespace mortar {

/// A colour in Oklab, where equal distances look about equally large. Lightness runs from 0 to 1.
struct Oklab {
    explicit Oklab(Colour colour) {
        const auto linear = [colour](unsigned shift) {
            const double value = (colour.argb >> shift & 0xffU) / 255.0;
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        const std::array rgb{linear(16), linear(8), linear(0)};
        const auto mixed = [](const std::array<double, 3>& parts, double first, double second, double third) {
            return first * parts[0] + second * parts[1] + third * parts[2];
        };
        const std::array cones{std::cbrt(mixed(rgb, 0.4122214708, 0.5363325363, 0.0514459929)),
                               std::cbrt(mixed(rgb, 0.2119034982, 0.6806995451, 0.1073969566)),
                               std::cbrt(mixed(rgb, 0.0883024619, 0.2817188376, 0.6299787005))};
        lightness = mixed(cones, 0.2104542553, 0.7936177850, -0.0040720468);
        a = mixed(cones, 1.9779984951, -2.4285922050, 0.4505937099);
        b = mixed(cones, 0.0259040371, 0.7827717662, -0.8086757660);
    }

    /// The square of the distance in hue and strength alone.
    double tintDistance(const Oklab& other) const {
        return (a - other.a) * (a - other.a) + (b - other.b) * (b - other.b);
    }
    /// The square of the distance, in which that counts `tintWeight` times.
    double distance(const Oklab& other, double tintWeight) const {
        return (lightness - other.lightness) * (lightness - other.lightness) +
               tintWeight * tintDistance(other);
    }

    double lightness = 0;
    double a = 0;
    double b = 0;
};

} // namespace mortar
