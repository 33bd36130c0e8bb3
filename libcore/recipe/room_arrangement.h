#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

/// A column and a row for each of the recipe's rooms, to draw its graph: columns count the links from the
/// start, and no two rooms share a place.
std::vector<Point> arrangeRooms(const Recipe& recipe);

} // namespace mortar
