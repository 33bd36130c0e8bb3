#pragma once

#include "libcore/dungeon/recipe.h"

namespace mortar {

/// Something in a recipe's graph that no attempt could get round.
struct RecipeFault {
    enum class Kind : std::uint8_t {
        /// With its fillers the recipe could have more rooms than the limit.
        TooManyRooms,
        /// No links lead from the start to `rooms`.
        CutOff,
        /// `link` closes a cycle, which the restart planner cannot lay out.
        Cycle,
        /// `rooms[0]` needs `doors` doors and has only `edges` chunk edges.
        TooManyDoors,
        /// No room gives the key of `link`.
        LockWithoutKey,
        /// The key of `link` lies only in `rooms`, which cannot be reached without it or another such key.
        KeyOutOfReach,
    };

    Kind kind = Kind::CutOff;
    std::vector<int> rooms;
    int link = none;
    int doors = 0;
    int edges = 0;
};

/// Planners take only recipes for which this finds nothing.
std::vector<RecipeFault> checkRecipe(const Recipe& recipe);

} // namespace mortar
