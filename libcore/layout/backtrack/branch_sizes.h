#pragma once

#include "libcore/layout/backtrack/chains.h"
#include "libcore/model/room_template.h"

#include <cmath>

namespace mortar {

/// An estimate, before anything is placed, of a branch: a chain that closes no cycle, with its group of
/// cycles and all that hangs from those. Lengths and areas are in cells.
struct BranchSize {
    float area = 0;
    float rooms = 0;
    /// The sum, over its rooms, of the length of the way there from the branch's start.
    float totalWay = 0;
    /// The length of its own chain and group, and the length as far as its first fork into two large
    /// branches.
    float length = 0;
    float lengthToFork = 0;
    /// The greatest share of a ring around the start that corridors would cover, from this branch's start
    /// outward, if all branches ran straight out.
    float crowding = 0;
    /// Whether it is too small, beside the largest branch of its group, to need a sector of its own.
    bool isSmall = false;
    /// Whether its chain ends in stairs. It then takes no space on its parent's floor.
    bool leavesFloor = false;

    /// The side of its average room, which is how far one room takes a chain.
    float stride() const { return std::sqrt(area / rooms); }
};

/// For each chain; empty for those that close a cycle. The first is the whole graph, as far as no stairs lie
/// between.
std::vector<BranchSize> estimateBranches(const LevelGraph& graph, const std::vector<Chain>& chains,
                                         const TemplateSet& templates);

} // namespace mortar
