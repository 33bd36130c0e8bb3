#pragma once

#include "libcore/base/names.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// A recipe with no rooms, and with every optional key at its default.
const Recipe& defaultSettings();
Names builtInRecipeNames();

} // namespace mortar
