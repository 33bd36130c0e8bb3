#pragma once

#include "libcore/progression/scout.h"

namespace mortar {

// Both give moves, as `Home` has them. They give nothing if there are none, or if the budget is spent first.

/// Moves that take the player to the exit.
std::optional<Steps> findWayOut(const Scout& scout, const Player& player);

/// Moves after which the player can no longer reach it.
std::optional<Steps> findWayToRuin(const Scout& scout, const Player& player);

/// Each step of those moves, with the quiet steps between them. Nothing if they cannot be made.
std::optional<Steps> walkOf(const Scout& scout, Player player, const Steps& moves);

/// Whether the exit is certainly out of the player's reach.
bool isStuck(const Scout& scout, const Player& player);

} // namespace mortar
