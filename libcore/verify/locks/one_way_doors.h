#pragma once

#include "libcore/verify/locks/budget.h"
#include "libcore/verify/locks/lock_graph.h"

namespace mortar {

/// For each door, whether it is a risky one-way door: one after which the player may need something that they
/// can no longer go back for. A one-way door is harmless if a path without locks leads back round it, or if
/// such a path leads to the exit from every room after it. A door that the budget leaves untested counts as
/// risky.
std::vector<bool> findRiskyOneWayDoors(const LockGraph& graph, Budget& budget);

} // namespace mortar
