#include "libcore/edit/doorways.h"

#include "libcore/rooms/chunks/chunk_room_builder.h"
#include "libcore/rooms/chunks/clear_ways.h"
#include "libcore/rooms/prefabs/prefab_rooms.h"

#include <algorithm>

namespace mortar {
namespace {

bool hasDoorwayAt(const Doorways& doorways, const Doorway& wanted) {
    return std::any_of(doorways.begin(), doorways.end(),
                       [&wanted](const Doorway& way) { return way.liesAt(wanted); });
}

/// A tile that the room's old doors were joined to.
std::optional<Point> walkableTileOf(const TileMap& tiles, const TileKinds& kinds,
                                    const Grid<std::uint8_t>& inside, const Doorways& before) {
    for (const Doorway& way : before)
        if (kinds.isSafe(tiles[way.inside().origin()]))
            return way.inside().origin();
    return inLargestClearing(tiles, kinds, inside);
}

} // namespace

void changeDoorways(const Recipe& recipe, const Room& room, TileMap& tiles, const Doorways& before,
                    const Doorways& after) {
    if (room.isPrefab()) {
        const TileMap was = prefabTiles(recipe, room, before);
        const TileMap is = prefabTiles(recipe, room, after);
        forEachPoint(tiles.bounds(), [&](Point p) { tiles[p] = was[p] == is[p] ? tiles[p] : is[p]; });
        return;
    }
    const Grid<std::uint8_t> inside = insideOf(room, recipe.chunk);
    std::vector<Point> stops;
    if (const std::optional<Point> heart = walkableTileOf(tiles, recipe.own.tiles, inside, before))
        stops.push_back(*heart);
    for (const Doorway& way : before)
        if (!hasDoorwayAt(after, way))
            tiles.fill(way.tiles, Tile::Wall);
    for (const Doorway& way : after) {
        const bool isNew = !hasDoorwayAt(before, way);
        forEachPoint(way.tiles,
                     [&](Point p) { tiles[p] = isNew || isDoor(tiles[p]) ? way.tile() : tiles[p]; });
        forEachPoint(isNew ? way.inside() : Rect(), [&stops](Point p) { stops.push_back(p); });
    }
    clearWays(tiles, recipe.own.tiles, inside, stops);
}

} // namespace mortar
