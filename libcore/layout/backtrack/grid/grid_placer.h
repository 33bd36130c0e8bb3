#pragma once

#include "libcore/layout/planner.h"

namespace mortar {

/// Lays one run of links at a time, takes runs back when one finds no place, and so can close cycles.
std::unique_ptr<Planner> makeBacktrackPlanner(const Recipe& recipe, Shapes shapes,
                                              std::vector<Room> standing = {});

} // namespace mortar
