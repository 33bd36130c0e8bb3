#include "libcore/rooms/chunks/chunk_room_builder.h"

namespace mortar {
namespace {

/// A breadth-first search in which a safe step is free and any other costs one. It keeps one byte a tile,
/// with a blank border, since it takes much of the time of furnishing.
class CheapestWays {
public:
    CheapestWays(const TileMap& tiles, const TileKinds& kinds, const Grid<std::uint8_t>& inside)
        : width_(tiles.width() + 2), marks_(static_cast<std::size_t>(width_) * (tiles.height() + 2)) {
        for (int y = 0; y < tiles.height(); ++y) {
            const std::span<const Tile> row = tiles.row(y);
            const std::span<const std::uint8_t> isInside = inside.row(y);
            std::uint8_t* mark = &marks_[placeOf({0, y})];
            for (std::size_t x = 0; x < row.size(); ++x)
                mark[x] = isInside[x] == 0 ? 0 : kinds.isSafe(row[x]) ? Unseen : Unseen | Unsafe;
        }
    }

    /// From the first stop, until all are reached.
    void search(std::span<const Point> stops) {
        int stopsLeft = markStops(stops);
        // In the order of `Side`.
        const std::array steps{-width_, 1, width_, -1};
        std::uint8_t* const marks = marks_.data();
        // The free tiles are a stack from its start, and the costly ones a queue from its end.
        std::vector<int> front(marks_.size());
        int* free = front.data();
        int* firstCostly = front.data() + front.size();
        int* lastCostly = firstCostly;
        *free++ = placeOf(stops[0]);
        while (stopsLeft > 0 && (free != front.data() || firstCostly != lastCostly)) {
            const int here = free == front.data() ? *--firstCostly : *--free;
            for (const Side side : allSides) {
                const int next = here + steps[static_cast<std::size_t>(side)];
                const unsigned mark = marks[next];
                if ((mark & Unseen) == 0)
                    continue;
                const bool isFree = (mark & Unsafe) == 0;
                marks[next] = static_cast<std::uint8_t>(static_cast<int>(opposite(side)) |
                                                        (isFree ? marks[here] & Costs : Costs));
                stopsLeft -= (mark & Stop) != 0 ? 1 : 0;
                (isFree ? *free++ : *--lastCostly) = next;
            }
        }
    }

    /// Whether the way to a tile crosses one that is not safe.
    bool costs(Point tile) const { return (marks_[placeOf(tile)] & Costs) != 0; }
    Point before(Point tile) const { return tile + stepOfSide[marks_[placeOf(tile)] & WayBack]; }

private:
    enum Mark : std::uint8_t { WayBack = 3, Unseen = 4, Stop = 8, Costs = 16, Unsafe = 32 };

    int placeOf(Point tile) const { return (tile.y + 1) * width_ + tile.x + 1; }

    /// Gives the number of tiles that are yet to be reached.
    int markStops(std::span<const Point> stops) {
        marks_[placeOf(stops[0])] = 0;
        int count = 0;
        for (const Point stop : stops) {
            if (std::uint8_t& mark = marks_[placeOf(stop)]; mark == Unseen) {
                mark |= Stop;
                ++count;
            }
        }
        return count;
    }

    int width_;
    std::vector<std::uint8_t> marks_;
};

} // namespace

void clearWays(TileMap& tiles, const TileKinds& kinds, const Grid<std::uint8_t>& inside,
               std::span<const Point> stops) {
    if (stops.empty())
        return;
    const auto clear = [&](Point tile) {
        tiles[tile] = kinds.isSafe(tiles[tile]) ? tiles[tile] : Tile::Floor;
    };
    std::ranges::for_each(stops, clear);
    CheapestWays ways(tiles, kinds, inside);
    ways.search(stops);
    for (const Point stop : stops)
        for (Point tile = stop; ways.costs(tile); tile = ways.before(tile))
            clear(tile);
}

} // namespace mortar
