#pragma once

#include "libcore/generate/walking/walk.h"

namespace mortar::test {

/// Takes the shortest safe way to a tile, up to a door that does not open, and returns what the last step
/// did.
Walk::Event walkTo(Walk& walk, Point goal);

/// Of the first object of this type.
Point placeOf(const Dungeon& dungeon, std::string_view type);

} // namespace mortar::test
