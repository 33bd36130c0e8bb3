#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

/// A link, and the end that it is laid from.
struct LinkStep {
    int link = none;
    /// From its `to`.
    bool backwards = false;

    int start(const Recipe& recipe) const {
        return backwards ? recipe.links[link].to : recipe.links[link].from;
    }
    int end(const Recipe& recipe) const {
        return backwards ? recipe.links[link].from : recipe.links[link].to;
    }
};

/// For each room, the links that lead away from it.
std::vector<std::vector<LinkStep>> stepsFromEachRoom(const Recipe& recipe);

} // namespace mortar
