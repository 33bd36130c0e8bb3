#pragma once

#include "libcore/model/door_tiles.h"

namespace mortar {

/// Walls up the doorways that have gone from a room's tiles, and opens the new ones. In a chunk room it
/// clears what would block those, and no more.
void changeDoorways(const Recipe& recipe, const Room& room, TileMap& tiles, const Doorways& before,
                    const Doorways& after);

} // namespace mortar
