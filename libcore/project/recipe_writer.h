#pragma once

#include "libcore/base/json_text.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

Json recipeJson(const Recipe& recipe);

/// A recipe file that reads back as the same recipe.
QByteArray printRecipe(const Recipe& recipe);

} // namespace mortar
