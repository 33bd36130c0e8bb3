#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

struct Starter {
    Recipe recipe;
    /// Why not even two rooms can be joined; otherwise empty.
    Message failure;
};

/// A small recipe of some sources' prefabs, with a branch: the richest of a few that generates readily. Its
/// pools are guessed from the prefabs' tags.
Starter starterRecipe(std::vector<Source> sources);

/// For a starter whose recipe is not walkable.
Message sideOnNote();

} // namespace mortar
