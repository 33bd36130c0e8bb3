#pragma once

#include "libcore/model/room_template.h"

namespace mortar {

/// The shapes of rooms that are made of chunks: boxes, with a socket on each open chunk edge. Each filler
/// size is equally likely, and so is each turn of an L, whose bricks belong to its footprint.
/// The recipe's first rooms have just the shapes of those that are `standing`.
Shapes chunkShapes(const Recipe& recipe, std::span<const Room> standing = {});
RoomShape chunkShapeOf(const Recipe& recipe, Room room);

} // namespace mortar
