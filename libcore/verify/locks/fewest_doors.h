#pragma once

#include "libcore/verify/locks/lock_graph.h"

namespace mortar {

/// A lower bound on the doors of any walk from the start to the exit: the shortest path, plus two for each
/// dead-end room that must be entered for a key. It is quick however many keys there are. Doors must lead to
/// the exit.
int fewestDoorsToExit(const LockGraph& graph);

} // namespace mortar
