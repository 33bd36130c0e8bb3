#pragma once

#include "libcore/verify/locks/lock_graph.h"

namespace mortar {

/// No walk from the start to the exit passes fewer. It is quick however many keys there are.
int fewestDoorsToExit(const LockGraph& graph);

} // namespace mortar
