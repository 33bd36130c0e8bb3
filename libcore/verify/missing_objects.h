#pragma once

#include "libcore/model/layout.h"
#include "libcore/recipe/recipe.h"
#include "libcore/verify/verdict.h"

namespace mortar {

/// Whether an attempt's objects must all be placed to know that none is missing.
bool mayLackObjects(const Recipe& recipe);

/// The player, the keys or the exit that found no room, and the spawns of which there are fewer than a `min`.
Flaw findMissingObjects(const Recipe& recipe, const Layout& layout, std::span<const MapObject> objects);

} // namespace mortar
