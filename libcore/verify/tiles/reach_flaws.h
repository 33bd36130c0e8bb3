#pragma once

#include "libcore/model/layout.h"
#include "libcore/recipe/recipe.h"
#include "libcore/verify/tiles/region_graph.h"
#include "libcore/verify/verdict.h"

namespace mortar {

/// Where the tiles do not join the rooms as the doors do. Each flaw has no sentence if all is well.
struct ReachFindings {
    Flaw bypass{Outcome::bypass()};
    /// For a player who has every key, and passes one-way doors either way.
    Flaw unreachable{Outcome::unreachable()};
    /// Whether walls keep apart what plain doors join. The proof of the rooms' graph then says nothing of the
    /// tiles.
    bool isSplit = false;
};

/// The graph must be of tiles. Nothing is unreachable if there is no player.
ReachFindings findReachFlaws(const Layout& layout, const RegionGraph& graph,
                             std::span<const MapObject> objects);

/// Prefabs in which no wall was found can be left anywhere, so nothing that is said of their tiles would be
/// true.
Flaw findMissingWalls(const Layout& layout);

/// Whether an attempt's objects must all be placed to know that none is missing.
bool mayLackObjects(const Recipe& recipe);

/// The player, the keys or the exit that found no room, and the spawns of which there are fewer than a `min`.
Flaw findMissingObjects(const Recipe& recipe, const Layout& layout, std::span<const MapObject> objects);

} // namespace mortar
