#pragma once

#include "libcore/model/layout.h"

namespace mortar {

/// Calls `visit` with each object that a room's prefab has as it was drawn, its tiles on the map, and its
/// layer.
void forEachObjectOf(const Recipe& recipe, const Room& room,
                     const std::function<void(const RoomObject&, const Rect&, const MapLayer&)>& visit);

/// Nothing is done to one that has no id.
ObjectEdit editOf(const Layout& layout, int room, const RoomObject& object);

/// The spawn table that such an object marks a place for: the one that its property `spawn` names, or else
/// the one for its type. Null if there is none.
const SpawnTable* tableMarkedBy(const Recipe& recipe, const RoomObject& object);

/// The types of all objects of a recipe's prefabs or drawings, and of those that its tables spawn.
Names objectTypeNames(const Recipe& recipe);
/// All that `hasTag` could find.
Names tagNames(const Recipe& recipe);

} // namespace mortar
