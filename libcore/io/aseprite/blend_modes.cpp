// The modes are those of the W3C's "Compositing and Blending", with three more. Aseprite differs from it in
// how much of the blend shows over a translucent backdrop. It works in whole numbers, so a channel may be off
// by one.

#include "libcore/io/aseprite/blend_modes.h"

#include "libcore/image/layers.h"

#include <array>
#include <cmath>

namespace mortar {
namespace {

/// Blue, green and red, from 0 to 1.
using Channels = std::array<double, 3>;

Channels channelsOf(Colour colour) {
    return {(colour.argb & 0xffU) / 255.0, (colour.argb >> 8U & 0xffU) / 255.0,
            (colour.argb >> 16U & 0xffU) / 255.0};
}

double clampedRatio(double part, double whole) {
    return part == 0 ? 0 : part >= whole ? 1 : part / whole;
}

double hardLight(double back, double source) {
    return source < 0.5 ? 2 * back * source : 1 - 2 * (1 - back) * (1 - source);
}

double softLight(double back, double source) {
    const double lifted = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : std::sqrt(back);
    return back + (2 * source - 1) * (source <= 0.5 ? back * (1 - back) : lifted - back);
}

double blendChannel(BlendMode mode, double back, double source) {
    switch (mode) {
    case BlendMode::Multiply: return back * source;
    case BlendMode::Screen: return 1 - (1 - back) * (1 - source);
    case BlendMode::Overlay:
        return hardLight(source, back); // NOLINT(readability-suspicious-call-argument): by definition.
    case BlendMode::Darken: return std::min(back, source);
    case BlendMode::Lighten: return std::max(back, source);
    case BlendMode::ColourDodge: return clampedRatio(back, 1 - source);
    case BlendMode::ColourBurn: return 1 - clampedRatio(1 - back, source);
    case BlendMode::HardLight: return hardLight(back, source);
    case BlendMode::SoftLight: return softLight(back, source);
    case BlendMode::Difference: return std::abs(back - source);
    case BlendMode::Exclusion: return back + source - 2 * back * source;
    case BlendMode::Addition: return std::min(back + source, 1.0);
    case BlendMode::Subtract: return std::max(back - source, 0.0);
    case BlendMode::Divide: return clampedRatio(back, source);
    default: return source;
    }
}

double luminosityOf(const Channels& colour) {
    return 0.11 * colour[0] + 0.59 * colour[1] + 0.3 * colour[2];
}

double saturationOf(const Channels& colour) {
    return std::ranges::max(colour) - std::ranges::min(colour);
}

/// The hue of the first, the saturation of the second and the luminosity of the third.
Channels combinedColour(Channels hue, const Channels& saturation, const Channels& luminosity) {
    const double least = std::ranges::min(hue);
    const double scale = saturationOf(hue) > 0 ? saturationOf(saturation) / saturationOf(hue) : 0;
    for (double& channel : hue)
        channel = (channel - least) * scale;
    const double wanted = luminosityOf(luminosity);
    const double has = luminosityOf(hue);
    // The colour moves towards grey until no channel is out of range.
    const double above = std::ranges::max(hue) - has;
    const double fit =
        std::min(has > wanted ? wanted / has : 1, above > 1 - wanted ? (1 - wanted) / above : 1);
    for (double& channel : hue)
        channel = wanted + (channel - has) * fit;
    return hue;
}

Channels blendChannels(BlendMode mode, const Channels& back, const Channels& source) {
    switch (mode) {
    case BlendMode::Hue: return combinedColour(source, back, back);
    case BlendMode::Saturation: return combinedColour(back, source, back);
    case BlendMode::Colour: return combinedColour(source, source, back);
    case BlendMode::Luminosity: return combinedColour(back, back, source);
    default:
        return {blendChannel(mode, back[0], source[0]), blendChannel(mode, back[1], source[1]),
                blendChannel(mode, back[2], source[2])};
    }
}

} // namespace

Colour blendedAs(BlendMode mode, Colour over, int opacity, Colour under) {
    const int alpha = (over.alpha() * opacity + 127) / 255;
    const double backdrop = under.alpha() / 255.0;
    const double share = backdrop + (1 - backdrop) * backdrop * alpha / 255;
    const Channels source = channelsOf(over);
    const Channels blend = blendChannels(mode, channelsOf(under), source);
    Colour mixed{static_cast<std::uint32_t>(alpha) << 24U};
    for (unsigned channel = 0; channel < source.size(); ++channel)
        mixed.argb |=
            static_cast<std::uint32_t>(std::lround(255 * std::lerp(source[channel], blend[channel], share)))
            << 8 * channel;
    return blended(mixed, under);
}

} // namespace mortar
