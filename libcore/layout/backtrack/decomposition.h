#pragma once
#include "libcore/model/level_graph.h"

namespace mortar {

/// Links that are placed one after another, starting at a room that is placed already.
struct LinkChain {
    std::vector<LinkStep> links;
    /// Whether it ends at a placed room too, and so closes a cycle.
    bool closes = false;
};

/// The graph's first `kept` rooms are placed from the start; without any, its first room is.
std::vector<LinkChain> decompose(const LevelGraph& graph, int kept);

} // namespace mortar
