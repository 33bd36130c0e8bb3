#pragma once

#include "libcore/base/stop_token.h"
#include "libcore/verify/locks/lock_graph.h"

namespace mortar {

/// A player's shortest walk to a room, with its detours for keys; nothing if there is none, or if ten default
/// budgets do not find one. The exact search doubles in size with each key, lock and shortcut. Where it grows
/// too large the walk is a good one, but may not be the shortest.
std::optional<Steps> shortestWalk(const LockGraph& graph, const Player& player, int goal,
                                  const StopToken& stop = {});

/// Whether that search is sure to be exact.
bool findsShortestWalk(const LockGraph& graph);

/// A lower bound on the doors of any walk from the start to the exit: the shortest path, plus two for each
/// dead-end room that must be entered for a key. It is quick however many keys there are. Doors must lead to
/// the exit.
int fewestDoorsToExit(const LockGraph& graph);

} // namespace mortar
