#pragma once

#include "libcore/edit/draft.h"

namespace mortar {

/// A room, and all that can be reached from the start only through it.
RoomSet branchOf(const Layout& layout, int room);

/// The offsets, in the layout's cells, at which the rooms would overlap no other and have the most of their
/// doors.
std::vector<Point> snapOffsetsOf(const Layout& layout, const RoomSet& rooms);
/// Wherever that puts them.
void moveRooms(Draft& draft, const RoomSet& rooms, Point by);

} // namespace mortar
