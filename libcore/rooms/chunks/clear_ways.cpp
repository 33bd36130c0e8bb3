#include "libcore/rooms/chunks/clear_ways.h"

#include <climits>

namespace mortar {

void clearWays(TileMap& tiles, const TileKinds& kinds, const Grid<std::uint8_t>& inside,
               std::span<const Point> stops) {
    if (stops.empty())
        return;
    for (const Point stop : stops)
        if (!kinds.isSafe(tiles[stop]))
            tiles[stop] = Tile::Floor;

    // A breadth-first search in which a safe step is free and any other costs one.
    Grid<int> cost(tiles.size(), INT_MAX);
    Grid<Side> wayBack(tiles.size());
    std::vector<Point> free{stops[0]};
    std::vector<Point> costly;
    cost[stops[0]] = 0;
    for (std::size_t taken = 0; !free.empty() || taken < costly.size();) {
        if (free.empty())
            free.push_back(costly[taken++]);
        const Point here = free.back();
        free.pop_back();
        for (const Side side : allSides) {
            const Point next = here + stepTowards(side);
            if (inside.valueOr(next, 0) == 0 || cost[next] != INT_MAX)
                continue;
            const bool isFree = kinds.isSafe(tiles[next]);
            cost[next] = cost[here] + (isFree ? 0 : 1);
            wayBack[next] = opposite(side);
            (isFree ? free : costly).push_back(next);
        }
    }

    for (const Point stop : stops)
        for (Point p = stop; cost[p] > 0; p = p + stepTowards(wayBack[p]))
            if (!kinds.isSafe(tiles[p]))
                tiles[p] = Tile::Floor;
}

std::optional<Point> inLargestClearing(const TileMap& tiles, const TileKinds& kinds,
                                       Grid<std::uint8_t> inside) {
    std::optional<Point> best;
    int most = 0;
    forEachPoint(tiles.bounds(), [&](Point first) {
        int size = 0;
        flood(first, [&](Point p) {
            const bool isNew = inside.valueOr(p, 0) != 0 && kinds.isSafe(tiles[p]);
            if (isNew) {
                inside[p] = 0;
                ++size;
            }
            return isNew;
        });
        if (size > most)
            std::tie(best, most) = std::tie(first, size);
    });
    return best;
}

} // namespace mortar
