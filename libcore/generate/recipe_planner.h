#pragma once

#include "libcore/layout/planner.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// A planner for all that a recipe can say. It draws each attempt's variant, lays out that one's rooms, and
/// centres the doors if they are to be.
std::unique_ptr<Planner> makeRecipePlanner(const Recipe& recipe);

} // namespace mortar
