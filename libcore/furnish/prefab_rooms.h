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

/// Floors, walls and doors. Its objects are those that tables spawn, and the player, the keys and the exit:
/// each of these lies on the prefab's own object of such a name, or else near the middle of its room.
Furnishing furnishPrefabs(const Recipe& recipe, const Plan& plan, Random random);
/// The same objects, where the last three are only in the right room.
std::vector<Entity> placePrefabObjects(const Recipe& recipe, const Plan& plan, Random random);

/// Those of `objects` that have a layer take the place of the tables' markers.
Collage collageOf(const Recipe& recipe, const Plan& plan, std::span<const Entity> objects);

} // namespace mortar
