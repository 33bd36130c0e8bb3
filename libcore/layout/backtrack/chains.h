#pragma once

#include "libcore/layout/backtrack/decomposition.h"

namespace mortar {

/// Links that are placed together, and taken back together: either a bridge, or an ear that closes a cycle.
/// Chains refer to each other by their positions in the list.
///
/// A group is a 2-edge-connected component: rooms that lie on cycles together, or a single room that lies on
/// none. Its data is stored on the bridge that enters it, or on chain 0 for the start's group. A branch is
/// such a bridge with everything behind it.
struct Chain : LinkChain {
    /// The chains that start or end at a room of this one.
    std::vector<int> dependents;
    /// The chain that places the room that this one starts at; and, if it closes a cycle, that for the room
    /// that it ends at.
    int parent = none;
    int goal = none;
    /// The bridge that enters its group: itself, unless it closes a cycle.
    int groupEntry = 0;
    /// For a bridge, of the group that it enters: the rooms, the chains that close its cycles, and the
    /// bridges that start its branches.
    std::vector<int> specs;
    std::vector<int> cycles;
    std::vector<int> branches;
    /// The number of its graph rooms, and of those of all chains that hang from it.
    int weight = 1;
};

/// A graph's chains, in the order in which they are placed. Chain 0 has no links. It places the start or, if
/// `kept` is not 0, stands for so many rooms that are placed already.
std::vector<Chain> chainsOf(const LevelGraph& graph, int kept);

} // namespace mortar
