#pragma once

#include "libcore/base/stop_token.h"
#include "libcore/model/doors.h"
#include "libcore/model/map/map.h"
#include "libcore/model/tile.h"

#include <map>
#include <span>

namespace mortar {

struct ObjectType {
    /// In tiles.
    Size size{1, 1};
    /// The player must be able to walk to it without touching a hazard.
    bool mustBeReached = false;
    bool swims = false;
    /// Those of each object, unless it has its own.
    Properties properties;

    bool operator==(const ObjectType&) const = default;
};

// The essential objects. The recipe decides which rooms hold these; a drawing only says where in the room.
inline constexpr std::string_view playerType = "player";
inline constexpr std::string_view keyType = "key";
inline constexpr std::string_view exitType = "exit";

constexpr bool isEssential(std::string_view type) {
    return type == playerType || type == keyType || type == exitType;
}

/// Each end of stairs has an object, whose name is the way that they lead from there. These objects follow
/// from the layout's doors, and belong to no room's own contents.
inline constexpr std::string_view stairsType = "stairs";
/// The names of their sprites start with this.
inline constexpr std::string_view stairsSprites = "stairs-";
/// Of the end in `from`, or of the other. Stairs that are `isOpened` show no lock.
std::string spriteOfStairs(const Layout& layout, const Door& stairs, bool isInFrom, bool isOpened = false);
std::vector<MapObject> stairsObjectsOf(const Layout& layout);

/// The kinds of `Tile`, in their order.
Legend chunkLegend(const TileKinds& kinds = {});

/// What a door shows in its frame.
enum class Leaf : std::uint8_t { Open, Closed, Locked, OneWay, Secret };

/// A door of chunk rooms, as far as its art depends on it.
struct DoorSite {
    /// In both rooms' walls.
    Rect tiles;
    /// The way in which it leads.
    Side side = Side::Top;
    /// Once no lock bars it. Only the tiles tell whether one still does.
    Leaf leaf = Leaf::Open;
    /// A cave's floor runs on through its doors.
    bool isFrameless = false;
};

/// A layout in tiles and objects.
struct LevelContents {
    TileMap tiles;

    std::vector<MapObject> objects;
    Legend legend = chunkLegend();
    /// In tiles.
    FloorBands floors;
    std::vector<DoorSite> doors;

    /// The part of the tiles that is one floor. All floors have one size.
    Rect areaOf(int floor) const {
        return Rect::at(floors.offsetOf(floor),
                        {tiles.width(), tiles.height() - floors.offsetOf(floors.lowest).y});
    }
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

/// None for prefabs, which have their own art.
std::vector<DoorSite> doorSitesOf(const Layout& layout);
/// The layout must start at 0, 0.
LevelContents assemble(const Layout& layout, std::span<const RoomContents> rooms, const StopToken& stop = {});
/// The reverse. `covered` has the tiles of rooms that others overlap.
std::vector<RoomContents> takeApart(const Layout& layout, const LevelContents& whole,
                                    const std::map<int, TileMap>& covered);
/// The objects of all rooms as they lie on the map, and then the stairs.
std::vector<MapObject> objectsOf(const Layout& layout, std::span<const RoomContents> rooms,
                                 const StopToken& stop);

} // namespace mortar
