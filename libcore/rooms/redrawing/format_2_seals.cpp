// The migration of dungeons and packs that release 0.2.0 has stored. They hold their prefabs without rules or
// terrains, and not the art of their seals. So that art is restored by the method that drew it: each changed
// tile takes the art of the tile within 12 tiles whose 5x5 neighbourhood of solid and open tiles best matches
// its own.

#include "libcore/rooms/redrawing/redrawing.h"

#include <climits>

namespace mortar {
namespace {

struct TileCopy {
    Point from;
    Point to;
};

/// How far what lies around `from` in `drawn` is from what is to lie around `to`.
int distanceOfSurroundings(const Grid<Terrain>& drawn, Point from, const Grid<Terrain>& wanted, Point to) {
    int sum = 0;
    forEachPoint(cellAt({}).grown(2), [&](Point step) {
        const Terrain has = drawn.valueOr(from + step, Terrain::Outside);
        const Terrain needs = wanted.valueOr(to + step, Terrain::Outside);
        const int distance = step.x * step.x + step.y * step.y;
        const int weight = distance == 1 ? 24 : distance == 2 ? 6 : 1;
        // To a wall, what lies beyond the room is much like more wall.
        sum += has == needs ? 0 : has == Terrain::Safe || needs == Terrain::Safe ? 5 * weight : weight;
    });
    return sum;
}

std::vector<TileCopy> chooseCopies(const Grid<Terrain>& drawn, const Grid<Terrain>& wanted) {
    constexpr int searched = 12;
    TileMask touched(drawn.size());
    forEachPoint(drawn.bounds(), [&](Point p) {
        if (drawn[p] != wanted[p])
            touched.fill(cellAt(p).grown(1), 1);
    });
    std::vector<TileCopy> copies;
    forEachPoint(drawn.bounds(), [&](Point to) {
        if (touched[to] == 0 || (drawn[to] == wanted[to] && wanted[to] != Terrain::Solid))
            return;
        Point best = to;
        std::pair least(INT_MAX, 0);
        forEachPoint(cellAt(to).grown(searched).intersected(drawn.bounds()), [&](Point from) {
            if (drawn[from] != wanted[to])
                return;
            if (const std::pair rank(distanceOfSurroundings(drawn, from, wanted, to),
                                     manhattanDistance(from, to));
                rank < least)
                std::tie(best, least) = std::tie(from, rank);
        });
        if (best != to)
            copies.push_back({best, to});
    });
    return copies;
}

Point pixelsBetween(const TileCopy& copy, int tileSize) {
    return {(copy.to.x - copy.from.x) * tileSize, (copy.to.y - copy.from.y) * tileSize};
}

/// A placed tile that is larger than a tile belongs to more than its own, and is left alone.
void copyPlacedTiles(std::vector<PlacedTile>& tiles, const RoomKit& kit,
                     const std::vector<TileCopy>& copies) {
    std::vector<PlacedTile> result;
    result.reserve(tiles.size());
    for (const PlacedTile& placed : tiles) {
        const Rect covered = kit.tilesOf(placed);
        bool stays = true;
        for (const TileCopy& copy : copies) {
            stays = stays && covered != cellAt(copy.to);
            if (covered != cellAt(copy.from))
                continue;
            PlacedTile& moved = result.emplace_back(placed);
            moved.box = moved.box.moved(pixelsBetween(copy, kit.tileSize));
            moved.anchor = moved.box.centre();
        }
        if (stays)
            result.push_back(placed);
    }
    tiles = std::move(result);
}

void copyGridValues(RoomLayer& layer, int grid, int tileSize, const std::vector<TileCopy>& copies) {
    Grid<std::uint16_t>& values = layer.values;
    // A coarser cell cannot change for one tile.
    if (values.cells().empty() || grid > tileSize)
        return;
    const Grid<std::uint16_t> before = values;
    const int cells = tileSize / grid;
    for (const TileCopy& copy : copies) {
        const auto firstCellOf = [&](Point tile) {
            return cellsOnTile(tile, tileSize, grid, layer.offset).origin();
        };
        const Point to = firstCellOf(copy.to);
        forEachPoint(Rect::at(to, {cells, cells}).intersected(values.bounds()), [&](Point cell) {
            values[cell] = before.valueOr(cell - to + firstCellOf(copy.from), 0);
        });
    }
}

} // namespace

RoomChange restoreFormat2Seals(DrawnRoom& room, RoomChange change, const Grid<Terrain>& fitted) {
    const RoomKit& kit = change.kit();
    const std::vector<TileCopy> copies = chooseCopies(change.before, fitted);
    for (RoomLayer& layer : room.layers) {
        copyPlacedTiles(layer.tiles, kit, copies);
        copyGridValues(layer, kit.layers[layer.layer].grid, kit.tileSize, copies);
    }
    change.before = fitted;

    for (const Point tile : std::exchange(change.changed, TileList(fitted.size())).tiles)
        if (change.after[tile] != fitted[tile] || change.paint.valueOr(tile, nullptr) != nullptr)
            change.changed.add(cellAt(tile));
    return change;
}

} // namespace mortar
