#pragma once

#include "libcore/plan/room_shape.h"

namespace mortar {

/// The shapes of rooms that are made of chunks: boxes, with a socket on each open chunk edge. Each filler
/// size is equally likely, and so is each turn of an L, whose bricks belong to its footprint.
Shapes chunkShapes(const Recipe& recipe);

} // namespace mortar
