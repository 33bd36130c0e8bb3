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

/// A tile object keeps its picture, which is scaled to the box.
MapObject boxLike(const MapObject& model, Position least, Position most) {
    const Position size = most - least;
    return {.type = model.type,
            .name = model.name,
            .properties = model.properties,
            .at = least + Position{model.pivot.x * size.x, model.pivot.y * size.y},
            .size = size,
            .pivot = model.pivot,
            .tileset = model.tileset,
            .tile = model.tile,
            .visible = model.visible,
            .native = model.shape == MapObject::Shape::Box ? model.native : nullptr};
}

/// Only upright boxes can be cut. The first of what is left of one takes its place, so the others keep
/// theirs. Adds the positions of those of which nothing is left to `gone`.
void cutHole(std::vector<MapObject>& objects, const std::function<bool(const MapObject&)>& isWall,
             const Rect& hole, std::set<int>& gone) {
    for (int index = 0, count = sizeOf(objects); index < count; ++index) {
        const MapObject whole = objects[index];
        const auto [least, most] = whole.bounds();
        const Position from{std::max<double>(least.x, hole.x), std::max<double>(least.y, hole.y)};
        const Position to{std::min<double>(most.x, hole.right()), std::min<double>(most.y, hole.bottom())};
        if (whole.shape != MapObject::Shape::Box || std::fmod(whole.rotation, 90) != 0 || !isWall(whole) ||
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
                std::tie(objects[index].at, objects[index].size, objects[index].rotation) =
                    std::tie(part.at, part.size, part.rotation);
            else
                objects.push_back(part);
        }
        if (objects[index].size == Position())
            gone.insert(index);
    }
}

/// Boxes of pixels that cover the tiles of which `holds` is true.
std::vector<Rect> pixelBoxesWhere(const RoomKit& kit, Size size, const std::function<bool(Point)>& holds) {
    Grid<Terrain> marked(size);
    forEachPoint(marked.bounds(), [&](Point p) { marked[p] = holds(p) ? Terrain::Solid : Terrain::Outside; });
    std::vector<Rect> boxes = footprintOf(marked);
    for (Rect& box : boxes)
        box = box.scaled(kit.inPixels({1, 1}));
    return boxes;
}

/// Adds objects like `model` on a box. A tile object is repeated, and not stretched.
void fillWithObjects(std::vector<MapObject>& objects, const MapObject& model, const Rect& box, int tileSize) {
    const Size piece = model.tileset == none ? box.size() : Size{tileSize, tileSize};
    forEachPoint({0, 0, box.width / piece.width, box.height / piece.height}, [&](Point p) {
        const Rect part = cellAt(p).scaled(piece).moved(box.origin());
        objects.push_back(
            boxLike(model, Position::of(part.origin()), Position::of({part.right(), part.bottom()})));
    });
}

} // namespace

std::vector<std::set<int>> rebuildWalls(DrawnRoom& room, const RoomKit& kit, const TerrainPick& solid,
                                        const Grid<Terrain>& drawn, const Grid<Terrain>& wanted) {
    const std::vector<Graft> grafts = chooseGrafts(drawn, wanted);
    for (RoomLayer& layer : room.layers) {
        graftTiles(layer.tiles, kit, grafts);
        graftValues(layer, kit.layers[layer.layer].grid, kit.tileSize, grafts);
    }
    std::vector<std::set<int>> gone;
    for (RoomLayer& layer : room.layers) {
        const MapLayer& about = kit.layers[layer.layer];
        const auto isWall = [&](const MapObject& object) {
            return solid.isWall(object, about) || hasSolidTile(kit, object, solid);
        };
        std::set<int>& removed = gone.emplace_back();
        const auto first = std::ranges::find_if(layer.objects, isWall);
        if (first == layer.objects.end() && !(about.holdsObjects && solid.isLayer(about)))
            continue;
        const MapObject model = first == layer.objects.end() ? MapObject() : *first;
        for (const Rect& box : pixelBoxesWhere(kit, room.size, [&](Point p) {
                 return wanted[p] == Terrain::Safe && drawn[p] != Terrain::Safe;
             }))
            cutHole(layer.objects, isWall, box, removed);
        const TileMask has = pickedTiles(kit, room, solid);
        for (const Rect& box : pixelBoxesWhere(
                 kit, room.size, [&](Point p) { return wanted[p] == Terrain::Solid && has[p] == 0; }))
            fillWithObjects(layer.objects, model, box, kit.tileSize);
    }
    return gone;
}

} // namespace mortar
