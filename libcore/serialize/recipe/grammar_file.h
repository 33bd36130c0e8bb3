#pragma once

#include "libcore/serialize/recipe/graph_file.h"

namespace mortar {

// The keys `parts`, `branches` and `size` of a recipe.

/// The recipe's own parts and the built-in ones.
Names partNamesOf(const JsonField& root);
/// The recipe must have its own graph already. It gets a copy of each built-in part that it names, so that it
/// stays the same when a later Mortar changes those.
void readGrammar(const JsonField& root, GraphReader& reader, Recipe& recipe);
void addGrammar(Json& owner, const Grammar& grammar);

/// As they are for chunk rooms.
const Parts& builtInParts();
/// One of them for this recipe. With prefabs, its rooms and links get the recipe's usual pool and fillers.
Part builtInPartFor(const Recipe& recipe, const std::string& name);
/// Copies in each built-in part that a `via` names and the recipe lacks.
void addNamedBuiltInParts(Recipe& recipe);
/// Removes the copies that are unchanged, and that nothing names any more.
void dropUnnamedBuiltInParts(Recipe& recipe);

} // namespace mortar
