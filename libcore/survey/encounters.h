#pragma once

#include "libcore/base/random.h"
#include "libcore/recipe/recipe.h"

#include <stop_token>

namespace mortar {

/// What a player meets along the critical path, on average. A room counts when it is first entered.
struct Encounters {
    static constexpr int stretches = 10;

    /// How many were looked at.
    int dungeons = 0;
    /// For each type of object, the commonest first: how many there are in each tenth of the path.
    std::vector<std::pair<std::string, std::array<double, stretches>>> types;
};

/// In the first accepted ones among a seed's first `attempts`: 200, or fewer of a large recipe.
Encounters measureEncounters(const Recipe& recipe, Seed seed, int attempts, const std::stop_token& stop = {});

} // namespace mortar
