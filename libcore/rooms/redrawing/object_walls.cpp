// Walls that are objects, and ladders that are, gain and lose the tiles that have changed.

#include "libcore/rooms/redrawing/redrawing.h"

#include <algorithm>
#include <cmath>

namespace mortar {
namespace {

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

/// Adds objects on the tiles that are to be of a terrain, and are not picked for it yet.
void addObjectsFor(DrawnRoom& room, std::size_t index, const RoomChange& change, Terrain terrain,
                   const TerrainPick& pick) {
    const RoomKit& kit = change.kit();
    const MapLayer& about = kit.layers[room.layers[index].layer];
    const std::vector<MapObject>& drawn = change.drawn().layers[index].objects;
    const auto model = std::ranges::find_if(drawn, [&](const MapObject& object) {
        return pick.isWall(object, about) || hasSolidTile(kit, object, pick);
    });
    if (model == drawn.end() && !(about.holdsObjects && pick.isLayer(about)))
        return;
    const auto isWanted = [&](Point tile) {
        return change.changed.contains(tile) && change.after[tile] == terrain;
    };
    if (std::ranges::none_of(change.changed.tiles, isWanted))
        return;
    const TileMask has = pickedTiles(kit, room, pick);
    for (const Rect& box :
         pixelBoxesWhere(kit, room.size, [&](Point p) { return isWanted(p) && has[p] == 0; }))
        fillWithObjects(room.layers[index].objects, model == drawn.end() ? MapObject() : *model, box,
                        kit.tileSize);
}

} // namespace

std::vector<std::set<int>> redrawObjects(DrawnRoom& room, const RoomChange& change) {
    const RoomKit& kit = change.kit();
    const TerrainPick& solid = change.source.solid;
    const auto isOpened = [&change](Point p) {
        return isOpenTerrain(change.after[p]) && change.before[p] == Terrain::Solid;
    };
    const std::vector<Rect> holes = std::ranges::any_of(change.changed.tiles, isOpened)
                                        ? pixelBoxesWhere(kit, room.size, isOpened)
                                        : std::vector<Rect>();
    std::vector<std::set<int>> gone(room.layers.size());
    for (std::size_t index = 0; index < room.layers.size(); ++index) {
        const MapLayer& about = kit.layers[room.layers[index].layer];
        const auto isWall = [&](const MapObject& object) {
            return solid.isWall(object, about) || hasSolidTile(kit, object, solid);
        };
        for (const Rect& box : holes)
            cutHole(room.layers[index].objects, isWall, box, gone[index]);
        addObjectsFor(room, index, change, Terrain::Solid, solid);
        for (const auto& [terrain, pick] : change.terrains)
            if (pick.by != TerrainPick::By::Shapes)
                addObjectsFor(room, index, change, terrain, pick);
    }
    return gone;
}

} // namespace mortar
