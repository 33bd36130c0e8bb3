#pragma once

#include "libcore/rooms/prefabs/prefab.h"

namespace mortar {

/// Opens the wall behind a socket, until it meets open ground.
void carve(Grid<Terrain>& ground, const Socket& socket);

/// Fills in a prefab's `parts` and `walls`. The parts are those that it has with every socket open. A sealed
/// socket may divide it further, which is for the judge of the finished layout to find.
void analyseGround(Prefab& prefab);

} // namespace mortar
