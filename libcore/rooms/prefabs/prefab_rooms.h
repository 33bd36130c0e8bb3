#pragma once

#include "libcore/model/level_contents.h"
#include "libcore/model/map/map_art.h"
#include "libcore/model/door_tiles.h"

namespace mortar {

// A layout of prefabs becomes tiles, and a collage.

/// What a room of a layout is to be like, as its prefab was drawn: before it is mirrored or turned.
struct Fitting {
    /// With its unused sockets sealed, and its doors open if they may be carved.
    Grid<Terrain> ground;
    /// Places in the prefab's sockets.
    std::vector<int> sealed;
};

Fitting fittingOf(const Recipe& recipe, const Room& room, const Doorways& doorways);
/// Floors, walls and doors, as the room lies.
TileMap prefabTiles(const Recipe& recipe, const Room& room, const Doorways& doorways);

/// As `furnishRooms`. The objects are those that tables spawn, and the player, the keys and the exit: each of
/// these lies on the prefab's own object of such a name, or else near the middle of its room.
std::vector<RoomContents> furnishPrefabs(const Recipe& recipe, const Layout& layout, Random random,
                                         const Furnished& furnished);

enum class Spawns : std::uint8_t { LeftOut, Included };

/// The same objects, for each room, without any tiles. The player, the keys and the exit are placed first, so
/// they lie in the same places whether or not the spawns are left out.
std::vector<RoomContents> placePrefabObjects(const Recipe& recipe, const Layout& layout, Random random,
                                             Spawns spawns, const Furnished& furnished = {});

/// The art follows the rooms' tiles where those were painted. Objects that have a layer take the place of the
/// tables' markers.
MapArt artOfPrefabs(const Recipe& recipe, const Layout& layout, std::span<const RoomContents> rooms);

} // namespace mortar
