#pragma once

#include "libcore/rooms/prefabs/source.h"

namespace mortar {

/// Makes tiles of a room solid or open, as `wanted` says they are to be. Each that changes, and each solid
/// one beside it, takes what is drawn at the tile nearby whose surroundings are most like its new ones. A
/// layer of collision boxes gains or loses the same tiles.
void rebuildWalls(DrawnRoom& room, const RoomKit& kit, const SolidPick& solid, const Grid<Terrain>& drawn,
                  const Grid<Terrain>& wanted);

} // namespace mortar
