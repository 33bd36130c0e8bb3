#pragma once

#include "libcore/verify/locks/state_space.h"

namespace mortar {

/// Whether the room behind a door gives back the keys that the door uses up.
bool isRefunded(const LockGraph& graph, const Player& player, Step move);

/// Whether the move stays possible whatever else the player does first, and takes nothing from those other
/// moves. A search for a soft lock may then make it at once, and try no other.
bool isPersistent(const StateSpace& space, const Player& player, const FreeRegion& region, Step move);

} // namespace mortar
