#pragma once

#include "libcore/dungeon/recipe.h"
#include "libcore/io/json/json_text.h"

namespace mortar {

Json recipeJson(const Recipe& recipe);

/// A recipe file that reads back as the same recipe.
QByteArray printRecipe(const Recipe& recipe);

} // namespace mortar
