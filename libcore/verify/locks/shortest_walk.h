#pragma once

#include "libcore/verify/locks/lock_graph.h"

#include <stop_token>

namespace mortar {

/// A player's shortest walk to a room, with its detours for keys; nothing if there is none, or if ten default
/// budgets do not find one. The exact search doubles in size with each key, lock and shortcut. Where it grows
/// too large the walk is a good one, but may not be the shortest.
std::optional<Steps> shortestWalk(const LockGraph& graph, const Player& player, int goal,
                                  const std::stop_token& stop = {});

/// Whether that search is sure to be exact.
bool findsShortestWalk(const LockGraph& graph);

} // namespace mortar
