#pragma once
#include "libcore/model/map/room_kit.h"

namespace mortar {

/// A designer's own room, as it lies in a dungeon.
struct PlacedRoom {
    /// Mirrored, turned and sealed. Its tilesets and layers are places in the collage's kit.
    std::shared_ptr<const DrawnRoom> room;
    /// Its top left, in pixels.
    Point origin;
    /// The kit that it came from.
    std::shared_ptr<const RoomKit> source;
    /// Those of its objects that the map has in another form, as places in its layers and in those: the
    /// markers of sockets, and what tables have spawned.
    std::set<std::pair<int, int>> markers;
};

/// A map's look, if it is put together from a designer's own rooms.
struct MapArt {
    /// With the tilesets and layers of all sources, and no rooms.
    RoomKit kit;
    /// One for each of the map's.
    std::vector<PlacedRoom> rooms;
};

} // namespace mortar
