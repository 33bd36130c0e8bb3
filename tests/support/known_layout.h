#pragma once

#include "libcore/base/random.h"
#include "libcore/recipe/recipe.h"

namespace mortar::test {

/// A recipe that is read off rooms scattered on a grid, and so can certainly work. It has cycles, locks,
/// entrances, templates with closed edges, and rules that the layout just keeps.
Recipe recipeOfRandomLayout(Seed seed);

} // namespace mortar::test
