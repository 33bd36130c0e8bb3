#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

struct Starter {
    Recipe recipe;
    /// Why not even two rooms can be joined; otherwise empty.
    Message failure;
    /// Whether the rooms would make a richer dungeon, or any at all, if their tiles were not judged.
    bool isHeldBackByTiles = false;
};

/// A small recipe of some sources' prefabs, with a branch: the richest of a few that generates readily. Its
/// pools are guessed from the prefabs' tags, and its movement from their looks. Only the designer can say
/// that it is not walkable.
Starter starterRecipe(std::vector<Source> sources, bool isWalkable = true);

} // namespace mortar
