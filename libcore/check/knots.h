#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

/// A few of a recipe's links that leave each other little space.
using Knot = std::vector<int>;

/// The links round each room that allow no filler, with those that tie their ends together; each short cycle;
/// and all links of a small recipe.
std::vector<Knot> knotsOf(const Recipe& recipe);

} // namespace mortar
