#pragma once

#include "libcore/base/json_printer.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

// `folder` is where the file is to lie. Paths start there.

Json recipeJson(const Recipe& recipe, const std::string& folder = {});

/// A recipe file that reads back as the same recipe.
std::string printRecipe(const Recipe& recipe, const std::string& folder = {});

} // namespace mortar
