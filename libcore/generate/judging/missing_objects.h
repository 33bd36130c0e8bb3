#pragma once

#include "libcore/generate/verdict.h"
#include "libcore/map/map.h"
#include "libcore/plan/plan.h"

namespace mortar {

/// Whether an attempt's objects must all be placed to know that none is missing.
bool mayLackObjects(const Recipe& recipe);

/// The player, the keys or the exit that found no room, and the spawns of which there are fewer than a `min`.
Flaw findMissingObjects(const Recipe& recipe, const Plan& plan, std::span<const Entity> objects);

} // namespace mortar
