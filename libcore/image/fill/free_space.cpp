#include "libcore/image/fill/free_space.h"

namespace mortar {

Rect fillArea(const Region& region, const FillSettings& settings) {
    const Surface& canvas = region.canvas;
    return canvas.wraps ? canvas.box : region.bounds.intersected(canvas.box.grown(-settings.edgeBuffer));
}

Size largestShapeOn(const Surface& canvas, int buffer) {
    const int kept = canvas.wraps ? buffer : 0;
    return {std::max(0, canvas.box.width - kept), std::max(0, canvas.box.height - kept)};
}

FreeSpace::FreeSpace(const Region& region, const FillSettings& settings)
    : buffer_(settings.buffer), wraps_(region.canvas.wraps), area_(fillArea(region, settings)),
      largest_(largestShapeOn(region.canvas, buffer_)), shapes_(settings.maxSize),
      plain_(shapes_, settings.maxSize, 0), grown_(shapes_, settings.maxSize, buffer_) {
    largest_ = {std::min(largest_.width, settings.maxSize), std::min(largest_.height, settings.maxSize)};
    const Size overhang = wraps_ ? largest_ : Size{};
    free_ = {region.over(
                 Rect{area_.x, area_.y, area_.width + overhang.width, area_.height + overhang.height}.grown(
                     buffer_)),
             std::max(overhang.width, overhang.height)};
}

BitMask FreeSpace::placesFor(int side) const {
    if (side > std::min(largest_.width, largest_.height))
        return {};
    BitMask places =
        free_.bits().placesFor({Rect{0, 0, side, side}.grown(buffer_), shapeOf({0, 0, side, side}).corner});
    places.clear(Shape{places.bounds().moved({area_.width, 0})});
    places.clear(Shape{places.bounds().moved({0, area_.height})});
    return places;
}

template <bool IsFree>
void FreeSpace::assign(const Rect& stone) {
    const auto applyBlock = [&](Point at) {
        plain_.forEach(stone.size(), [this, at](const BitBlock& block, Point within) {
            free_.assign<IsFree>(block, at + within);
            return true;
        });
    };
    if (!wraps_) {
        applyBlock(stone.origin() + Point{buffer_, buffer_});
        return;
    }
    const Point home = *surface().place(stone.origin()) + Point{buffer_, buffer_};
    for (int y = home.y - 2 * area_.height; y < free_.size().height; y += area_.height)
        for (int x = home.x - 2 * area_.width; x < free_.size().width; x += area_.width)
            if (x + stone.width > 0 && y + stone.height > 0)
                applyBlock({x, y});
}

} // namespace mortar
