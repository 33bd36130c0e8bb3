// Redraws sealed and carved tiles by example, as texture synthesis does: each takes the art of the tile
// within 12 tiles whose 5x5 neighbourhood of solid and open tiles best matches the one that it is to have.
// This needs no knowledge of the tile set, and costs 625 comparisons of neighbourhoods for each changed tile.

#include "libcore/rooms/prefabs/ground.h"
#include "libcore/rooms/prefabs/prefab_maker.h"

#include <climits>
#include <cmath>

namespace mortar {
namespace {

struct Graft {
    Point from;
    Point to;
};

/// How far what lies around `from` in `drawn` is from what is to lie around `to`.
int unlikeness(const Grid<Terrain>& drawn, Point from, const Grid<Terrain>& wanted, Point to) {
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
            if (const std::pair rank(unlikeness(drawn, from, wanted, to),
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

void graftValues(Grid<std::uint16_t>& values, const MapLayer& layer, int tileSize,
                 const std::vector<Graft>& grafts) {
    // A coarser cell cannot change for one tile.
    if (values.cells().empty() || layer.grid > tileSize)
        return;
    const Grid<std::uint16_t> before = values;
    const int cells = tileSize / layer.grid;
    for (const Graft& graft : grafts) {
        const auto firstCellOf = [&](Point tile) {
            return Point{tile.x * tileSize / layer.grid, tile.y * tileSize / layer.grid};
        };
        const Point to = firstCellOf(graft.to);
        forEachPoint(Rect::at(to, {cells, cells}).intersected(values.bounds()), [&](Point cell) {
            values[cell] = before.valueOr(cell - to + firstCellOf(graft.from), 0);
        });
    }
}

MapObject boxLike(const MapObject& model, Position least, Position most) {
    return {.type = model.type,
            .properties = model.properties,
            .at = least,
            .size = most - least,
            .visible = model.visible};
}

/// Only upright boxes can be cut. The first of what is left of one takes its place, so the others keep
/// theirs.
void cutHole(std::vector<MapObject>& objects, const Rect& hole) {
    for (std::size_t index = 0, count = objects.size(); index < count; ++index) {
        const MapObject whole = objects[index];
        const auto [least, most] = whole.bounds();
        const Position from{std::max<double>(least.x, hole.x), std::max<double>(least.y, hole.y)};
        const Position to{std::min<double>(most.x, hole.right()), std::min<double>(most.y, hole.bottom())};
        if (whole.shape != MapObject::Shape::Box || whole.rotation != 0 || whole.tileset != none ||
            from.x >= to.x || from.y >= to.y)
            continue;
        objects[index].size = {};
        for (const MapObject& part :
             {boxLike(whole, least, {most.x, from.y}), boxLike(whole, {least.x, to.y}, most),
              boxLike(whole, {least.x, from.y}, {from.x, to.y}),
              boxLike(whole, {to.x, from.y}, {most.x, to.y})}) {
            if (part.size.x <= 0 || part.size.y <= 0)
                continue;
            if (objects[index].size == Position())
                std::tie(objects[index].at, objects[index].size, objects[index].pivot) =
                    std::tie(part.at, part.size, part.pivot);
            else
                objects.push_back(part);
        }
    }
}

} // namespace

void rebuildWalls(DrawnRoom& room, const RoomKit& kit, const SolidPick& solid, const Grid<Terrain>& drawn,
                  const Grid<Terrain>& wanted) {
    const std::vector<Graft> grafts = chooseGrafts(drawn, wanted);
    for (RoomLayer& layer : room.layers) {
        const MapLayer& about = kit.layers[layer.layer];
        graftTiles(layer.tiles, kit, grafts);
        graftValues(layer.values, about, kit.tileSize, grafts);
        if (!about.holdsObjects || solid.layer.empty() || !isCalled(about, solid.layer))
            continue;
        const MapObject model = layer.objects.empty() ? MapObject() : layer.objects[0];
        for (const Terrain change : {Terrain::Safe, Terrain::Solid}) {
            Grid<Terrain> changed(drawn.size());
            forEachPoint(drawn.bounds(), [&](Point p) {
                changed[p] = wanted[p] == change && drawn[p] != change ? change : Terrain::Outside;
            });
            for (const Rect& tiles : footprintOf(changed)) {
                const Rect pixels = tiles.scaled(kit.inPixels({1, 1}));
                if (change == Terrain::Safe)
                    cutHole(layer.objects, pixels);
                else
                    layer.objects.push_back(boxLike(model, Position::of(pixels.origin()),
                                                    Position::of({pixels.right(), pixels.bottom()})));
            }
        }
    }
}

} // namespace mortar
