#include "libcore/pixel/fill/free_space.h"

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
      largest_(largestShapeOn(region.canvas, buffer_)), shapes_(settings.maxSize) {
    largest_ = {std::min(largest_.width, settings.maxSize), std::min(largest_.height, settings.maxSize)};
    const Size overhang = wraps_ ? largest_ : Size{};
    free_ = region.over(
        Rect{area_.x, area_.y, area_.width + overhang.width, area_.height + overhang.height}.grown(buffer_));
}

BitMask FreeSpace::placesFor(int side) const {
    if (side > std::min(largest_.width, largest_.height))
        return {};
    BitMask places = free_.placesFor(withBuffer({0, 0, side, side}));
    places.clear(Shape{places.bounds().moved({area_.width, 0})});
    places.clear(Shape{places.bounds().moved({0, area_.height})});
    return places;
}

template <typename Change>
void FreeSpace::forEachRepeat(const Rect& stone, Change change) {
    const Shape shape = onMask(stone);
    if (!wraps_) {
        change(shape);
        return;
    }
    for (int y = shape.box.y - 2 * area_.height; y < free_.size().height; y += area_.height)
        for (int x = shape.box.x - 2 * area_.width; x < free_.size().width; x += area_.width)
            if (const Rect repeat = Rect::at({x, y}, stone.size()); repeat.overlaps(free_.bounds()))
                change(Shape{repeat, shape.corner});
}

void FreeSpace::take(const Rect& stone) {
    forEachRepeat(stone, [this](const Shape& shape) { free_.clear(shape); });
}

void FreeSpace::giveBack(const Rect& stone) {
    forEachRepeat(stone, [this](const Shape& shape) { free_.set(shape); });
}

} // namespace mortar
