#pragma once

#include "libcore/rooms/prefabs/ground.h"

namespace mortar {

struct FoundSockets {
    /// By their side, and along it.
    std::vector<Socket> sockets;
    /// How many objects or tiles mark one, and how many more would if they lay at the room's edge.
    int markers = 0;
    int strays = 0;
};

bool isMarker(const MapObject& object, const MapLayer& layer, const SocketPick& pick);

/// `kind` names the markers' property that holds it. A marker in a doorway that has no tile makes that part
/// of `ground`.
FoundSockets findSockets(const RoomKit& kit, const DrawnRoom& room, const SocketPick& pick,
                         const std::string& kind, Grid<Terrain>& ground);

} // namespace mortar
