#pragma once

#include "libcore/image/colour.h"

namespace mortar {

/// In the order of their numbers in an Aseprite file.
enum class BlendMode : std::uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// `over`, faded to an opacity from 0 to 255, laid on `under` as Aseprite does it.
Colour blendedAs(BlendMode mode, Colour over, int opacity, Colour under);

} // namespace mortar
