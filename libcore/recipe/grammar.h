#pragma once

#include "libcore/model/level_graph.h"

namespace mortar {

/// A small graph from which missions are grown. Its first room is the way in, and its last the way out. Each
/// of its `keys` is a new key at each use; any other key that it names is the recipe's.
struct Part : LevelGraph {
    double weight = 1;
    /// How often one dungeon may have it.
    std::optional<int> max;

    bool operator==(const Part&) const = default;
};

using Parts = std::map<std::string, Part>;

/// Parts that are hung on the side of a grown graph, each on a room of its own choosing.
struct Branch {
    /// What leads into each part. Its ends mean nothing, and its `count` is the number of parts.
    Link link;
    /// The rooms that it may hang on: by any of these tags, and by their depth, which is 0 at the start and 1
    /// at the exit.
    Names on;
    double leastDepth = 0;
    double mostDepth = 1;
    /// The chance that a part's way out leads back to a nearby room.
    double rejoins = 0;

    bool operator==(const Branch&) const = default;
};

/// What a recipe says of how its graph grows, besides the `via` of its links.
struct Grammar {
    Parts parts;
    std::vector<Branch> branches;
    /// The named rooms of a grown graph.
    std::optional<Range> size;

    bool operator==(const Grammar&) const = default;
};

} // namespace mortar
