#pragma once

#include "libcore/edit/draft.h"
#include "libcore/model/layout.h"

#include <set>

namespace mortar {

/// A room, and all that can be reached from the start only through it.
RoomSet branchOf(const Layout& layout, int room);

/// The offsets, in the layout's cells, at which the rooms would overlap no other and have the most of their
/// doors.
std::vector<Point> snapOffsetsOf(const Layout& layout, const RoomSet& rooms);
/// Wherever that puts them.
void moveRooms(Draft& draft, const RoomSet& rooms, Point by);

/// Whether the recipe lets its room be entered from that side.
bool isEntranceAllowed(const Layout& layout, const Door& door);

/// The places where the rooms of a door meet, and no door of the layout is yet.
std::vector<Door> freeFitsOf(const Layout& layout, const Door& door);
/// Each door with just one end among `rooms` goes where its rooms now meet, or comes loose.
void refitDoors(Layout& layout, const std::set<int>& rooms);

/// All places that one of the layout's doors can be slid to, along the walls that its rooms share or, for
/// stairs, over the floor that they share.
std::vector<Door> placesOfDoor(const Layout& layout, int door);
/// The one of those nearest to a tile.
Door doorNear(const Layout& layout, int door, Point tile);

/// The next of those in a direction, or where it is if there is none.
Door doorAfter(const Layout& layout, int door, Point step);

/// The room is furnished afresh. Caps that no longer fit it go, so it gives the id that it has then.
int swapRoom(Draft& draft, int room, const Alternative& alternative, Random random);

/// Gives the rooms other patterns, templates and features of the recipe's own choice, or prefabs of the same
/// size, and furnishes them afresh.
void rollContents(Draft& draft, const RoomSet& rooms, Random random);

/// How many there are of the player, the exit and each key, by type and name.
using EssentialCount = std::map<std::pair<std::string, std::string>, int>;

EssentialCount countEssentials(const Draft& draft);

/// Furnishes the rooms that have no tiles. Where the player, the exit or a key was moved by hand, it is
/// neither doubled nor lost: `before` counts them as they were.
void refurnish(Draft& draft, const EssentialCount& before, Random random);

} // namespace mortar
