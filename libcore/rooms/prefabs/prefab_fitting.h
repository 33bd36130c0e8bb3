#pragma once

#include "libcore/model/doors.h"
#include "libcore/rooms/prefabs/door_art.h"
#include "libcore/rooms/room_settings.h"

namespace mortar {

/// What a room of a layout is to be like, as its prefab was drawn: before it is mirrored or turned.
struct Fitting {
    /// With its unused sockets sealed, and its doors open if they may be carved.
    Grid<Terrain> ground;
    /// For each of the prefab's sockets.
    std::vector<DoorState> states;
    /// The positions of those that are walled up.
    std::vector<int> sealed;
    std::vector<Point> stairs;
};

Fitting fittingOf(const RoomSettings& settings, const Room& room, const Doorways& doorways);
Terrain terrainOfTile(Tile tile, const TileKinds& kinds);

} // namespace mortar
