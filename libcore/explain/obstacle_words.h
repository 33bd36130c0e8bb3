#pragma once

#include "libcore/layout/planner.h"
#include "libcore/recipe/recipe.h"

#include <span>

namespace mortar {

/// "5 places would overlap hall and crypt; 2 would leave shop too few free edges"
Message describeObstacles(const Recipe& recipe, const Layout& layout, int anchor,
                          std::span<const Probe> probes, const std::optional<OpenEnd>& openEnd);

/// A few words for a mark on the map; empty where the mark says it all.
Message labelOf(const Probe& probe);

} // namespace mortar
