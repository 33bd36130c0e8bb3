#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

/// Throws InputError if an edit has made a list too long or too short for the recipe to be read again.
void requireReadable(const Recipe& recipe);

} // namespace mortar
