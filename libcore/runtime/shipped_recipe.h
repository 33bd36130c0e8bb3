#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

/// The recipe as a game's players get it. It gives the same dungeons, but has none of the designer's folders,
/// and no prefab, image, template or pattern that no dungeon can show. The recipe must be sound.
Recipe shippedRecipe(const Recipe& recipe);

} // namespace mortar
