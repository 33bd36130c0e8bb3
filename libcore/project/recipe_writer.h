#pragma once

#include "libcore/base/json_printer.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

Json recipeJson(const Recipe& recipe);

/// A recipe file that reads back as the same recipe.
std::string printRecipe(const Recipe& recipe);

} // namespace mortar
