#pragma once

#include "libcore/verify/locks/state_space.h"

namespace mortar {

// Both give moves, as `FreeRegion` has them. They give nothing if there are none, or if the budget is spent
// first.

/// Moves that take the player to the exit.
std::optional<Steps> findSolution(const StateSpace& space, const Player& player);

/// Moves after which the player can no longer reach it.
std::optional<Steps> findSoftLock(const StateSpace& space, const Player& player);

/// Each step of those moves, with the quiet steps between them. Nothing if they cannot be made.
std::optional<Steps> walkOf(const StateSpace& space, Player player, const Steps& moves);

/// Whether the exit is certainly out of the player's reach.
bool isStuck(const StateSpace& space, const Player& player);

} // namespace mortar
