#pragma once

#include "libcore/recipe/recipe.h"

#include <set>

namespace mortar {

/// Moves some rooms of the recipe's own graph, with the links between them, into a new part of this name. The
/// two links that led in and out become one with a `via`; if only one led in, a branch takes its place. A key
/// that only these rooms and links have becomes the part's own. Returns that link, or `none` for a branch.
/// Throws an InputError that says why, if the recipe would no longer mean the same.
int makePart(Recipe& recipe, const std::set<int>& rooms, const std::string& name);

/// The new name must be free. Without one, the part is removed, with the branches that have no other.
void renamePart(Recipe& recipe, const std::string& name, const std::string& newName);

} // namespace mortar
