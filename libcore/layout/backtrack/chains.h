#pragma once

#include "libcore/layout/backtrack/decomposition.h"

namespace mortar {

/// Links that are laid in one go, and taken back in one go.
struct Chain : LinkChain {
    /// The runs that start or end at a room of this one.
    std::vector<int> dependents;
    /// The runs that lay the room that it starts from, and the one that it ends at if it closes a cycle.
    int parent = none;
    int goal = none;
    /// The run that leads into the rooms that lie on cycles with its own: itself, unless it closes one.
    int group = 0;
    /// For the first run of a group: the group's rooms, the runs that close its cycles, and those that lead
    /// out of it.
    std::vector<int> specs;
    std::vector<int> cycles;
    std::vector<int> branches;
    /// Its rooms, and all that hang from them.
    int weight = 1;
};

/// A recipe's runs, in the order in which they are laid. The first has no links, and lays the start or so
/// many rooms that stand already.
std::vector<Chain> chainsOf(const LevelGraph& graph, int kept);

} // namespace mortar
