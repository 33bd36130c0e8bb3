#pragma once

#include "libcore/progression/maze.h"

namespace mortar {

/// The rooms of the shortest walk from the start to `exit`, with its detours for keys; empty if there is
/// none.
std::vector<int> criticalWalk(const Maze& maze, int exit);

/// The exact search doubles in size with each key. With more than ten, the walk is short, but may not be the
/// shortest.
bool findsShortestWalk(const Keys& keys);

} // namespace mortar
