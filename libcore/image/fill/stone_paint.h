#pragma once

#include "libcore/base/random.h"
#include "libcore/image/surface.h"

#include <array>

namespace mortar {

/// Light and shadow from a ramp. It takes the place of the outline and interior colours.
struct Shading {
    /// From dark to light; at least one.
    std::vector<Pixel> ramp;
    /// Over how many steps of the ramp the tone varies from stone to stone.
    int variation = 1;
};

/// Each is an amount from 0 to `most`.
struct Weathering {
    static constexpr int most = 100;

    int cracks = 0;
    int chips = 0;
    int moss = 0;
    int missing = 0;

    bool operator==(const Weathering&) const = default;
};

struct StonePaint {
    Pixel outline = black.argb;
    std::optional<Pixel> interior;
    /// For the region between the stones.
    std::optional<Pixel> mortar;
    std::optional<Shading> shading;
    Weathering weathering;
    /// Dark, and light.
    std::array<Pixel, 2> moss{};
};

/// Paints the shape's rim and interior. `tones` is drawn from only when shading.
void paintStone(Grid<Pixel>& pixels, const Surface& surface, const Shape& shape, const StonePaint& paint,
                Random tones);

} // namespace mortar
