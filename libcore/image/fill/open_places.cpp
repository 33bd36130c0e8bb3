#include "libcore/image/fill/open_places.h"

namespace mortar {

OpenPlaces::OpenPlaces(const FreeSpace& space, int side, int buffer)
    : smallest_(space.shapeOf({0, 0, side, side})), buffer_(buffer), open_(space.placesFor(side)) {}

std::optional<Point> OpenPlaces::takeAnywhere(Random& random) {
    if (open_.bounds().empty())
        return std::nullopt;
    // Throws are uniform, but rarely hit a thin region; then the next place after the last miss will do.
    constexpr int throws = 32;
    Point thrown;
    for (int count = 0; count < throws; ++count) {
        thrown = {random.below(open_.size().width), random.below(open_.size().height)};
        if (open_.test(thrown))
            break;
    }
    const std::optional<Point> place = open_.firstFrom(thrown);
    if (!place)
        return takeFirst();
    open_.clear(*place);
    return place;
}

std::optional<Point> OpenPlaces::takeNearStones(Random& random) {
    // Keeping to the latest zones keeps the work in the cache, and so does the order that it gives the
    // stones.
    constexpr int latestZones = 48;
    while (!zones_.empty()) {
        FourDice dice(random);
        const auto zone = zones_.end() - 1 - dice.below(std::min(latestZones, sizeOf(zones_)));
        const Point thrown = zone->origin() + Point{dice.below(zone->width), dice.below(zone->height)};
        if (const std::optional<Point> place = open_.nextWithin(*zone, thrown)) {
            open_.clear(*place);
            return place;
        }
        zones_.erase(zone);
    }
    return takeFirst();
}

std::optional<Point> OpenPlaces::takeFirst() {
    const std::optional<Point> place = open_.firstFrom(first_);
    if (place) {
        first_ = *place;
        open_.clear(*place);
    }
    return place;
}

void OpenPlaces::closeAround(const Shape& stone) {
    // The top lefts from which the smallest stone's box would come too near, less the reach of its corners.
    const int reach = smallest_.box.width - 1;
    const int cut = smallest_.inset(0);
    const Rect box = stone.box.grown(buffer_);
    const Rect tooNear{box.x - reach, box.y - reach, box.width + reach, box.height + reach};
    open_.clear(Shape{{tooNear.x + cut, tooNear.y, tooNear.width - 2 * cut, tooNear.height}, stone.corner});
    open_.clear(Shape{{tooNear.x, tooNear.y + cut, tooNear.width, tooNear.height - 2 * cut}, stone.corner});
}

void OpenPlaces::preferAround(const Shape& stone) {
    if (const Rect zone = stone.box.grown(smallest_.box.width + 3).intersected(open_.bounds()); !zone.empty())
        zones_.push_back(zone);
}

} // namespace mortar
