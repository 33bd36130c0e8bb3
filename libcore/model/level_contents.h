#pragma once

#include "libcore/base/random.h"
#include "libcore/model/map/map.h"
#include "libcore/model/door_tiles.h"

#include <map>
#include <set>
#include <span>

namespace mortar {

/// The kinds of `Tile`, in their order.
Legend chunkLegend(const TileKinds& kinds = {});

/// A layout in tiles and objects.
struct LevelContents {
    TileMap tiles;

    std::vector<MapObject> objects;
    Legend legend = chunkLegend();

    const TileKind& kindAt(Point place) const {
        return legend.kinds[static_cast<std::size_t>(tiles.valueOr(place, {}))];
    }
    bool isSafe(Point place) const { return kindAt(place).terrain == Terrain::Safe; }
};

/// One room of that, counted from its own top left. Its tiles are empty where a prefab leaves its box free.
struct RoomContents {
    TileMap tiles;
    std::vector<MapObject> objects;
};

/// The rooms that have their contents already, and the objects in them, which count against the limits of
/// spawn tables.
struct Furnished {
    std::set<int> rooms;
    std::vector<MapObject> objects;
};

/// For each room; empty for one that is `furnished`. Works on rejected and unfinished layouts too, so that a
/// designer sees them as they would have been.
std::vector<RoomContents> furnishRooms(const Recipe& recipe, const Layout& layout, Random random,
                                       const Furnished& furnished = {});
/// The layout must start at 0, 0.
LevelContents assemble(const Recipe& recipe, const Layout& layout, std::span<const RoomContents> rooms);
/// The reverse. `covered` has the tiles of rooms that others overlap.
std::vector<RoomContents> takeApart(const Recipe& recipe, const Layout& layout, const LevelContents& whole,
                                    const std::map<int, TileMap>& covered);
/// Appends a room's objects, as they lie on the map.
void addObjectsOf(const Recipe& recipe, const Layout& layout, int room, std::span<const MapObject> own,
                  std::vector<MapObject>& all);

} // namespace mortar
