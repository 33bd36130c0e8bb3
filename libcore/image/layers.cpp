#include "libcore/image/layers.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/image/palette_tools.h"

#include <utility>

namespace mortar {
namespace {

template <typename Combine>
void combine(Grid<Pixel>& target, Point origin, const Grid<Pixel>& source, const Rect& part,
             Combine combined) {
    const Rect shown = Rect::at(origin, part.size()).intersected(target.bounds());
    const Point from = part.origin() + shown.origin() - origin;
    for (int y = 0; y < shown.height; ++y) {
        const auto over = source.row(from.y + y).subspan(from.x, shown.width);
        const auto under = target.row(shown.y + y).subspan(shown.x, shown.width);
        std::ranges::transform(over, under, under.begin(), combined);
    }
}

} // namespace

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

Colour blended(Colour over, Colour under) {
    const unsigned overShare = over.alpha() * 255;
    const unsigned underShare = under.alpha() * (255 - over.alpha());
    const unsigned both = overShare + underShare;
    if (overShare == 0)
        return under;
    Colour mixed{(both + 127) / 255 << 24U};
    for (const unsigned shift : {0U, 8U, 16U})
        mixed.argb |= ((over.argb >> shift & 0xffU) * overShare + (under.argb >> shift & 0xffU) * underShare +
                       both / 2) /
                          both
                      << shift;
    return mixed;
}

void overlay(Grid<Pixel>& target, Point origin, const Grid<Pixel>& source, const Rect& part) {
    combine(target, origin, source, part, [](Pixel over, Pixel under) { return over == 0 ? under : over; });
}

void blend(Grid<Pixel>& target, Point origin, const Image& source, const Rect& part) {
    combine(target, origin, source.pixels, part,
            [&source](Pixel over, Pixel under) { return blended(source.colourOf(over), {under}).argb; });
}

} // namespace mortar
