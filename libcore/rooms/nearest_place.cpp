#include "libcore/rooms/nearest_place.h"

#include <tuple>

namespace mortar {
namespace {

/// The nearest of a row's places that still fits; the left one of two that are as near.
std::optional<Point> nearestInRow(std::vector<int>& row, int y, int wantedX,
                                  const std::function<bool(Point)>& fits) {
    while (!row.empty()) {
        auto nearest = std::ranges::lower_bound(row, wantedX);
        if (nearest == row.end() ||
            (nearest != row.begin() && wantedX - *(nearest - 1) <= *nearest - wantedX))
            --nearest;
        if (fits({*nearest, y}))
            return Point{*nearest, y};
        row.erase(nearest);
    }
    return std::nullopt;
}

} // namespace

std::optional<Point> NearestPlace::find(Size room, Point wanted, const std::function<bool(Point)>& fits) {
    if (fits(wanted))
        return wanted;
    if (rows_.empty()) {
        rows_.resize(room.height);
        forEachPoint(Rect::of(room), [&](Point place) {
            if (fits(place))
                rows_[place.y].push_back(place.x);
        });
    }
    // A prefab's marker may lie far outside its room.
    wanted = {std::clamp(wanted.x, 0, room.width - 1), std::clamp(wanted.y, 0, room.height - 1)};
    const auto rankOf = [wanted](Point place) {
        const Point off = place - wanted;
        return std::tuple(off.x * off.x + off.y * off.y, place.y);
    };
    std::optional<Point> best;
    for (int away = 0; away < room.height && (!best || away * away <= std::get<0>(rankOf(*best))); ++away)
        for (const int y : {wanted.y - away, wanted.y + away})
            if (y >= 0 && y < room.height)
                if (const auto place = nearestInRow(rows_[y], y, wanted.x, fits);
                    place && (!best || rankOf(*place) < rankOf(*best)))
                    best = place;
    return best;
}

} // namespace mortar
