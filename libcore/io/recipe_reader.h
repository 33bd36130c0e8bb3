#pragma once

#include "libcore/dungeon/recipe.h"
#include "libcore/io/json/json_field.h"

namespace mortar {

/// Reads a `mortar-recipe` object. Returns only recipes that the planner can take, and otherwise throws
/// InputError.
Recipe readRecipe(const JsonField& root);

/// The name of anything that a user names: text that every export can hold.
std::string readName(const JsonField& field);

} // namespace mortar
