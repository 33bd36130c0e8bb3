#pragma once

#include "libcore/progression/maze.h"

namespace mortar {

/// No walk from the start to the exit passes fewer. It is quick however many keys there are.
int fewestDoorsToExit(const Maze& maze);

} // namespace mortar
