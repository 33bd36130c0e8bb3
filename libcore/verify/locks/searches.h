#pragma once

#include "libcore/verify/locks/budget.h"
#include "libcore/verify/locks/lock_graph.h"
#include "libcore/verify/locks/state_space.h"

namespace mortar {

// Both give a list of moves, without the neutral steps between them. They give nothing if there is no such
// list, or if the budget is spent first; the caller tells the two apart by the budget.

/// Moves that take the player to the exit.
std::optional<Steps> findSolution(const StateSpace& space, const Player& player);

/// Moves after which the player can no longer reach the exit.
std::optional<Steps> findSoftLock(const StateSpace& space, const Player& player);

/// Those moves with the neutral steps between them. Nothing if they cannot be made.
std::optional<Steps> walkOf(const StateSpace& space, Player player, const Steps& moves);

/// Whether the exit is certainly out of the player's reach.
bool isStuck(const StateSpace& space, const Player& player);

/// Whether the room behind a door gives back the keys that the door uses up.
bool isRefunded(const LockGraph& graph, const Player& player, Step move);

/// Whether the move stays possible whatever else the player does first, and takes nothing from those other
/// moves. A search for a soft lock may then make it at once, and try no other.
bool isPersistent(const StateSpace& space, const Player& player, const FreeRegion& region, Step move);

/// For each door, whether it is a risky one-way door: one after which the player may need something that they
/// can no longer go back for. A one-way door is harmless if a path without locks leads back round it, or if
/// such a path leads to the exit from every room after it. A door that the budget leaves untested counts as
/// risky.
std::vector<bool> findRiskyOneWayDoors(const LockGraph& graph, Budget& budget);

} // namespace mortar
