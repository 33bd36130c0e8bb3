#pragma once

#include "libcore/generate/dungeon.h"
#include "libcore/model/room_index.h"

namespace mortar {

// Each gives a flaw with no sentence if all is well.

Flaw findOverlap(const Dungeon& dungeon, const RoomIndex& rooms);
/// Where the doors and their locks are not the recipe's links.
Flaw findWrongLinks(const Layout& layout);
/// A prefab is taken to be right as it was drawn.
Flaw findLeaks(const Dungeon& dungeon, const RoomIndex& rooms);

/// Judges a dungeon by its layout, its tiles and its objects, whatever made them. It gets its verdict, its
/// connectivity and its exit path.
void judgeDungeon(Dungeon& dungeon, const StopToken& stop = {});

} // namespace mortar
