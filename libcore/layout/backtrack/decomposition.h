#pragma once

#include "libcore/model/link_steps.h"

namespace mortar {

/// For a recipe without cycles: always the earliest link that touches a placed room.
std::vector<LinkStep> inRecipeOrder(const Recipe& recipe);

/// Links that are laid in a row, starting at a placed room.
struct LinkRun {
    std::vector<LinkStep> steps;
    /// Whether it ends at a placed room too, and so closes a cycle.
    bool closes = false;
};

/// The order that leaves the most room for what is hardest. Cycles that share rooms are finished together,
/// shortest first, and of the links that lead on, the one with the most rooms behind it goes first. So many
/// of the first rooms stand already.
std::vector<LinkRun> hardestFirst(const Recipe& recipe, int standing);

} // namespace mortar
