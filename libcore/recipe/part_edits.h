#pragma once

#include "libcore/recipe/recipe.h"

#include <set>

namespace mortar {

/// Moves some rooms of the recipe's own graph, with the links between them, into a new part of this name. The
/// two links that led in and out become one with a `via`, which is returned; if only one led in, a branch
/// takes its place, and it returns `none`. A key that only these rooms and links have becomes the part's own.
/// If the first room came by chance, the row has a count of 0 to 1. Throws an InputError that says why, if
/// anything else would be lost.
int makePart(Recipe& recipe, const std::set<int>& rooms, const std::string& name);

/// The new name must be free. If it is `toBeRemoved`, the part goes, with the branches that have no other.
void renamePart(Recipe& recipe, const std::string& name, const std::string& newName);

} // namespace mortar
