#pragma once

#include "libcore/plan/plan.h"

namespace mortar {

/// A `Door::position`.
inline constexpr std::uint16_t middleOfEdge = 0x8000;

/// All of a door's tiles, in both rooms' walls.
Rect doorTiles(const Door& door, Size chunk);

/// The reverse: sets the chunk and position of a door whose side is known. False if no door has these tiles.
bool placeDoorAt(Door& door, const Rect& tiles, Size chunk);

} // namespace mortar
