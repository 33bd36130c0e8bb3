#pragma once

#include "libcore/rooms/room_settings.h"
#include "libcore/rooms/sources/ground.h"

namespace mortar {

/// For each tile of a prefab room as it lies: 0 if it cannot have stairs, and more the better it suits them.
/// In a dead end, which has one door and nothing else that a player needs, any open tile will do.
TileMask placesForStairs(const RoomSettings& settings, const Room& room, bool isDeadEnd);

/// A few of those places, far apart, for the planner to choose among. A player must be able to get to them
/// from the template's sockets, with each of these choices of doors if the recipe has its moves searched.
std::vector<Point> pickStairs(const RoomSettings& settings, const RoomTemplate& shape,
                              std::span<const DoorRoles> choices, int needed, bool isDeadEnd = false);

/// Whether one of a prefab's own objects marks a place for stairs.
bool marksStairs(const SourceSettings& source, const MapObject& object, const MapLayer& layer);

} // namespace mortar
