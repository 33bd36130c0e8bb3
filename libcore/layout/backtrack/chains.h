#pragma once

#include "libcore/layout/backtrack/decomposition.h"

namespace mortar {

/// Links that are placed in one go, and taken back in one go: either a bridge, or an ear that closes a cycle.
/// The rooms that lie on cycles together form a group, and so does each room that lies on none. A group is
/// known by the chain that leads into it. Chains refer to each other by their positions in the list.
struct Chain : LinkChain {
    /// The chains that start or end at a room of this one.
    std::vector<int> dependents;
    /// The chain that places the room that this one starts at; and, if it closes a cycle, that for the room
    /// that it ends at.
    int parent = none;
    int goal = none;
    /// The chain that leads into its group: itself, unless it closes a cycle.
    int group = 0;
    /// For a chain that leads into a group: the group's rooms, the chains that close its cycles, and the
    /// bridges that leave it.
    std::vector<int> specs;
    std::vector<int> cycles;
    std::vector<int> branches;
    /// The number of its named rooms, and of those of all chains that hang from it.
    int weight = 1;
};

/// A graph's chains, in the order in which they are placed. Chain 0 has no links. It places the start or, if
/// `kept` is not 0, stands for so many rooms that are placed already.
std::vector<Chain> chainsOf(const LevelGraph& graph, int kept);

} // namespace mortar
