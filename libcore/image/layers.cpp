#include "libcore/image/layers.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/image/compositing.h"
#include "libcore/image/ink.h"
#include "libcore/image/palette_tools.h"

#include <utility>

namespace mortar {

void checkLayerCount(const Message& source, Size size, std::size_t count) {
    if (const std::int64_t most = std::min<std::int64_t>(limits::layers, limits::layerPixels / size.area());
        std::cmp_greater(count, most))
        throw InputError(
            Message::tr("%1: an image of %2 pixels may have up to %3 layers.").with(source, size, most));
}

Flattener::Flattener(std::span<const Layer> layers, const Palette& palette)
    : layers_(layers), lookUp_{{}, palette}, clear_(clearPixel(lookUp_.palette)) {}

Pixel Flattener::pixelAt(Point p, int changed, Pixel replacement) {
    Colour seen;
    // While that is one layer's pixel as it is.
    std::optional<Pixel> exact = clear_;
    for (int index = 0; index < std::ssize(layers_); ++index) {
        const Layer& layer = layers_[index];
        const Pixel pixel = index == changed ? replacement : layer.pixels[p];
        const Colour colour = lookUp_.colourOf(pixel);
        const int alpha =
            layer.visible ? (colour.alpha() * layer.opacity + Layer::opaque / 2) / Layer::opaque : 0;
        if (alpha == 0)
            continue;
        const bool covers = alpha == Layer::opaque || seen.alpha() == 0;
        const Colour over{(colour.argb & ~black.argb) | static_cast<std::uint32_t>(alpha) << 24U};
        seen = covers ? over : blended(over, seen);
        exact = covers && over == colour ? std::optional(pixel) : std::nullopt;
    }
    if (exact || !lookUp_.isIndexed())
        return exact.value_or(seen.argb);
    const auto [entry, isNew] = nearest_.try_emplace(seen.argb);
    if (isNew)
        entry->second = nearestIn(lookUp_.palette, seen);
    return entry->second;
}

void Flattener::flatten(Grid<Pixel>& shown, const Rect& area) {
    forEachPoint(area, [&](Point p) { shown[p] = pixelAt(p); });
}

} // namespace mortar
