#pragma once

#include "libcore/layout/planner.h"

namespace mortar {

/// Fits prefabs together by their sockets, one run of links at a time. As `backtrack` it takes runs back when
/// one fails; as `restart` it gives up at the first.
std::unique_ptr<Planner> makePrefabPlanner(const Recipe& recipe, const Layout& standing = {});

} // namespace mortar
