#pragma once

#include "libcore/model/layout.h"
#include "libcore/rooms/room_settings.h"

namespace mortar {

/// Calls `visit` with each object that a room's prefab has as it was drawn, its tiles on the map, and its
/// layer.
void forEachObjectOf(const RoomSettings& settings, const Room& room,
                     const std::function<void(const MapObject&, const Rect&, const MapLayer&)>& visit);

/// The spawn table that such an object marks a place for: the one that its property `spawn` names, or else
/// the one for its type. Null if there is none.
const SpawnTable* tableMarkedBy(const RoomSettings& settings, const MapObject& object);

} // namespace mortar
