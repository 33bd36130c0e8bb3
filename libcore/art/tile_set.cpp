#include "libcore/art/tile_set.h"

#include "libcore/pixel/ramps.h"

namespace mortar {

void overlay(Grid<Pixel>& target, Point origin, const Grid<Pixel>& source, const Rect& part) {
    const Rect shown = Rect::at(origin, part.size()).intersected(target.bounds());
    const Point from = part.origin() + shown.origin() - origin;
    for (int y = 0; y < shown.height; ++y) {
        const auto over = source.row(from.y + y).subspan(from.x, shown.width);
        const auto under = target.row(shown.y + y).subspan(shown.x, shown.width);
        for (std::size_t x = 0; x < over.size(); ++x)
            under[x] = over[x] == ramps::transparent ? under[x] : over[x];
    }
}

} // namespace mortar
