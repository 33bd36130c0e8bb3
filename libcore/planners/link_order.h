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

/// For a recipe without cycles: always the earliest link that touches a placed room.
std::vector<LinkStep> inRecipeOrder(const Recipe& recipe);

/// Links that are laid in a row, starting at a placed room.
struct LinkRun {
    std::vector<LinkStep> steps;
    /// Whether it ends at a placed room too, and so closes a cycle.
    bool closes = false;
};

/// The order that leaves the most room for what is hardest. Cycles that share rooms are finished together,
/// shortest first, and of the links that lead on, the one with the most rooms behind it goes first.
std::vector<LinkRun> hardestFirst(const Recipe& recipe);

} // namespace mortar
