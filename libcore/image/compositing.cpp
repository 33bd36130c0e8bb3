#include "libcore/image/compositing.h"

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
