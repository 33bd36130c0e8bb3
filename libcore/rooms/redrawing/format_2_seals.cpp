// The migration of dungeons and packs that release 0.2.0 has stored. They hold their prefabs without rules or
// terrains, and not the art of their seals. So that art is restored by the method that drew it: each changed
// tile takes the art of the tile within 12 tiles whose 5x5 neighbourhood of solid and open tiles best matches
// its own.

#include "libcore/rooms/redrawing/redrawing.h"

#include <climits>

namespace mortar {
namespace {

struct Graft {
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

std::vector<Graft> chooseGrafts(const Grid<Terrain>& drawn, const Grid<Terrain>& wanted) {
    constexpr int searched = 12;
    TileMask touched(drawn.size());
    forEachPoint(drawn.bounds(), [&](Point p) {
        if (drawn[p] != wanted[p])
            touched.fill(cellAt(p).grown(1), 1);
    });
    std::vector<Graft> grafts;
    forEachPoint(drawn.bounds(), [&](Point to) {
        if (touched[to] == 0 || (drawn[to] == wanted[to] && wanted[to] != Terrain::Solid))
            return;
        Point best = to;
        std::pair least(INT_MAX, 0);
        forEachPoint(cellAt(to).grown(searched).intersected(drawn.bounds()), [&](Point from) {
            if (drawn[from] != wanted[to])
                return;
            if (const std::pair rank(distanceOfSurroundings(drawn, from, wanted, to),
                                     std::abs(from.x - to.x) + std::abs(from.y - to.y));
                rank < least)
                std::tie(best, least) = std::tie(from, rank);
        });
        if (best != to)
            grafts.push_back({best, to});
    });
    return grafts;
}

Point pixelsBetween(const Graft& graft, int tileSize) {
    return {(graft.to.x - graft.from.x) * tileSize, (graft.to.y - graft.from.y) * tileSize};
}

/// A placed tile that is larger than a tile belongs to more than its own, and is left alone.
void graftTiles(std::vector<PlacedTile>& tiles, const RoomKit& kit, const std::vector<Graft>& grafts) {
    std::vector<PlacedTile> result;
    result.reserve(tiles.size());
    for (const PlacedTile& placed : tiles) {
        const Rect covered = kit.tilesOf(placed);
        bool stays = true;
        for (const Graft& graft : grafts) {
            stays = stays && covered != cellAt(graft.to);
            if (covered != cellAt(graft.from))
                continue;
            PlacedTile& copy = result.emplace_back(placed);
            copy.box = copy.box.moved(pixelsBetween(graft, kit.tileSize));
            copy.anchor = copy.box.centre();
        }
        if (stays)
            result.push_back(placed);
    }
    tiles = std::move(result);
}

void graftValues(RoomLayer& layer, int grid, int tileSize, const std::vector<Graft>& grafts) {
    Grid<std::uint16_t>& values = layer.values;
    // A coarser cell cannot change for one tile.
    if (values.cells().empty() || grid > tileSize)
        return;
    const Grid<std::uint16_t> before = values;
    const int cells = tileSize / grid;
    for (const Graft& graft : grafts) {
        const auto firstCellOf = [&](Point tile) {
            return cellHolding(Point{tile.x * tileSize + grid / 2, tile.y * tileSize + grid / 2} -
                                   layer.offset,
                               {grid, grid});
        };
        const Point to = firstCellOf(graft.to);
        forEachPoint(Rect::at(to, {cells, cells}).intersected(values.bounds()), [&](Point cell) {
            values[cell] = before.valueOr(cell - to + firstCellOf(graft.from), 0);
        });
    }
}

} // namespace

void restoreFormat2Seals(DrawnRoom& room, const RoomChange& change) {
    const RoomKit& kit = change.kit();
    const std::vector<Graft> grafts = chooseGrafts(change.before, change.after);
    for (RoomLayer& layer : room.layers) {
        graftTiles(layer.tiles, kit, grafts);
        graftValues(layer, kit.layers[layer.layer].grid, kit.tileSize, grafts);
    }
}

} // namespace mortar
