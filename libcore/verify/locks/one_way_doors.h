#pragma once

#include "libcore/verify/locks/budget.h"
#include "libcore/verify/locks/lock_graph.h"

namespace mortar {

/// For each door, whether it is a point of no return: a one-way door behind which a player may miss something
/// that lies before it. A one-way door is harmless if a way without locks leads back round it, or if such a
/// way leads to the exit from every room behind it.
std::vector<bool> findPointsOfNoReturn(const LockGraph& graph, Budget& budget);

} // namespace mortar
