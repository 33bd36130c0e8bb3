#pragma once

#include "libcore/edit/reroll.h"

namespace mortar {

// Edits that change which rooms and doors a dungeon has. Each changes the dungeon's own recipe to match, so
// the result is judged and rolled again like any other. A filler that gains or loses a door becomes a named
// room of that recipe. All throw InputError if the edit cannot be made.

/// A new room behind a door of `beside` or, with a `rise` of 1 or -1, behind stairs. It is `rolled`.
Rerolled addRoom(Draft draft, int beside, int rise, Seed seed, const StopToken& stop = {});

/// By a door if the two are on one floor, and by stairs if they are on neighbouring ones. Where they do not
/// meet, fillers are laid out between them.
Rerolled joinRooms(Draft draft, int from, int to, Seed seed, const StopToken& stop = {});

/// Positions in the layout's doors. Rooms take their own doors and caps with them.
void removeRoomsAndDoors(Draft& draft, const RoomSet& rooms, const std::set<int>& doors);

} // namespace mortar
