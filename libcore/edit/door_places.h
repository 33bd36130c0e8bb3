#pragma once

#include "libcore/model/layout.h"

#include <set>

namespace mortar {

/// Whether the recipe lets its room be entered from that side.
bool isEntranceAllowed(const Layout& layout, const Door& door);

/// Each door with just one end among `rooms` goes where its rooms now meet, or comes loose.
void refitDoors(Layout& layout, const std::set<int>& rooms);

/// All places that one of the layout's doors can be slid to, along the walls that its rooms share.
std::vector<Door> placesOfDoor(const Layout& layout, int door);
/// The one of those nearest to a tile.
Door doorNear(const Layout& layout, int door, Point tile);

/// The next of those in a direction, or where it is if there is none.
Door doorAfter(const Layout& layout, int door, Point step);

} // namespace mortar
