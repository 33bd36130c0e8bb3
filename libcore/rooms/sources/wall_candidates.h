#pragma once

#include "libcore/rooms/sources/kit_names.h"
#include "libcore/rooms/sources/source.h"

namespace mortar {

struct WallCandidate {
    TerrainPick pick;
    /// How much it looks and sounds like walls. Only the ratio of two means anything.
    double likelihood = 1;
};

/// The few picks that are most like the walls of these rooms, the likeliest first. None makes nothing solid.
std::vector<WallCandidate> wallCandidates(const RoomKit& kit, const std::vector<const DrawnRoom*>& rooms,
                                          const KitNames& names);

} // namespace mortar
