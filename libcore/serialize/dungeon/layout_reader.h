#pragma once

#include "libcore/base/json_field.h"
#include "libcore/model/layout.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// The rooms and doors of a dungeon's JSON. It refuses only what could not be drawn or exported: a door whose
/// tiles do not join its rooms is read as a loose one. The recipe gets the types of new properties.
Layout readLayout(const JsonField& root, Recipe& recipe);

/// Chance has left out the rooms that are missing, and put each moving key where there is one more than the
/// recipe gives.
Variant findVariant(const JsonField& root, const Recipe& recipe, const Layout& layout,
                    const std::vector<Names>& gifts);

} // namespace mortar
