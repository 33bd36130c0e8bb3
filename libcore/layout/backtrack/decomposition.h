#pragma once
#include "libcore/model/level_graph.h"

namespace mortar {

/// Links that are laid in a row, starting at a placed room.
struct LinkChain {
    std::vector<LinkStep> steps;
    /// Whether it ends at a placed room too, and so closes a cycle.
    bool closes = false;
};

/// The order that leaves the most room for what is hardest. Cycles that share rooms are finished together,
/// shortest first, and of the links that lead on, the one with the most rooms behind it goes first. So many
/// of the first rooms stand already.
std::vector<LinkChain> decompose(const LevelGraph& graph, int kept);

} // namespace mortar
