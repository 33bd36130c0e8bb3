#pragma once

#include "libcore/furnish/furnishing.h"
#include "libcore/map/collage.h"

namespace mortar {

// A plan of prefabs becomes tiles, and a collage.

/// What a room of a plan is to be like, as its prefab was drawn: before it is mirrored or turned.
struct Fitting {
    /// With its unused sockets sealed, and its doors open if they may be carved.
    Grid<Ground> ground;
    /// Places in the prefab's sockets.
    std::vector<int> sealed;
};

/// One for each room.
std::vector<Fitting> fittingsOf(const Recipe& recipe, const Plan& plan);

/// Floors, walls and doors. Its only objects are the player, the keys and the exit: each lies on the prefab's
/// own object of such a name, or else near the middle of its room.
Furnishing furnishPrefabs(const Recipe& recipe, const Plan& plan);

Collage collageOf(const Recipe& recipe, const Plan& plan);

} // namespace mortar
