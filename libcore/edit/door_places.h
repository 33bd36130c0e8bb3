#pragma once

#include "libcore/model/layout.h"

#include <set>

namespace mortar {

/// Where a room could have doors, in the layout's cells.
std::vector<PrefabSocket> socketsOf(const Recipe& recipe, const Room& room);
/// The offset that puts the socket `own` against `other`; nothing if the two make no door.
std::optional<Point> offsetToMate(const PrefabSocket& own, const PrefabSocket& other);
/// The door at each pair of sockets by which its rooms would meet, if they were these.
std::vector<Door> fitsOf(const Recipe& recipe, const Door& door, const Room& from, const Room& to);
/// Whether the recipe lets its room be entered from that side.
bool isEntranceAllowed(const Recipe& recipe, const Door& door);

/// Each door with just one end among `rooms` goes where its rooms now meet, or comes loose.
void refitDoors(const Recipe& recipe, Layout& layout, const std::set<int>& rooms);

/// All places that one of the layout's doors can be slid to, along the walls that its rooms share.
std::vector<Door> placesOfDoor(const Recipe& recipe, const Layout& layout, int door);
/// The one of those nearest to a tile.
Door doorNear(const Recipe& recipe, const Layout& layout, int door, Point tile);

/// The next of those in a direction, or where it is if there is none.
Door doorAfter(const Recipe& recipe, const Layout& layout, int door, Point step);

} // namespace mortar
