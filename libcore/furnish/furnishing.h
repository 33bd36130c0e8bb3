#pragma once

#include "libcore/base/random.h"
#include "libcore/map/map.h"
#include "libcore/plan/door_tiles.h"

#include <map>
#include <set>
#include <span>

namespace mortar {

/// The kinds of `Tile`, in their order.
Legend chunkLegend(const TileKinds& kinds = {});

/// A plan in tiles and objects.
struct Furnishing {
    TileMap tiles;

    std::vector<Entity> objects;
    Legend legend = chunkLegend();

    const TileKind& kindAt(Point place) const {
        return legend.kinds[static_cast<std::size_t>(tiles.valueOr(place, {}))];
    }
    bool isSafe(Point place) const { return kindAt(place).footing == Footing::Safe; }
};

/// One room of that, counted from its own top left. Its tiles are empty where a prefab leaves its box free.
struct RoomContents {
    TileMap tiles;
    std::vector<Entity> objects;
};

/// The rooms that have their contents already, and the objects in them, which count against the limits of
/// spawn tables.
struct Furnished {
    std::set<int> rooms;
    std::vector<Entity> objects;
};

/// For each room; empty for one that is `furnished`. Works on rejected and unfinished plans too, so that a
/// designer sees them as they would have been.
std::vector<RoomContents> furnishRooms(const Recipe& recipe, const Plan& plan, Random random,
                                       const Furnished& furnished = {});
/// The plan must start at 0, 0.
Furnishing assemble(const Recipe& recipe, const Plan& plan, std::span<const RoomContents> rooms);
/// The reverse. `covered` has the tiles of rooms that others overlap.
std::vector<RoomContents> takeApart(const Recipe& recipe, const Plan& plan, const Furnishing& whole,
                                    const std::map<int, TileMap>& covered);
/// Appends a room's objects, as they lie on the map.
void addObjectsOf(const Recipe& recipe, const Plan& plan, int room, std::span<const Entity> own,
                  std::vector<Entity>& all);

} // namespace mortar
