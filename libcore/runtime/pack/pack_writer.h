#pragma once

#include "libcore/art/art.h"
#include "libcore/art/look.h"
#include "libcore/recipe/recipe.h"

#include <functional>

namespace mortar {

/// The looks that a pack is to have: each of these palettes on each of these tile sets. An empty list stands
/// for the recipe's own; and where that is empty too, for the first built-in one.
struct LookOffer {
    LookOffer(const LookChoice& only = {}) {
        if (!only.palette.empty())
            palettes = {only.palette};
        if (!only.tileSet.empty())
            tileSets = {only.tileSet};
    }

    Names palettes;
    Names tileSets;
    /// Where nothing is named, it has all that a seed may draw.
    bool hasAllLooks = false;
};

struct PackRequest {
    LookOffer looks;
    int maxAttempts = 0;
    /// The paths among the prefabs' properties start here.
    std::string folder;
    /// Gives the name of the file that will hold an image.
    std::function<std::string(const std::string& name, const Image& image)> nameSheet;
    /// Gives the recipe at other values, with its sources read.
    std::function<Recipe(const ParameterValues&)> recipeAt;
};

/// The recipe must be sound at all values, and its sources read. Throws InputError.
std::string printPack(const Recipe& recipe, const Art& art, const PackRequest& request);

} // namespace mortar
