#pragma once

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

} // namespace mortar
