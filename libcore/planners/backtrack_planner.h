#pragma once

#include "libcore/planners/planner.h"

namespace mortar {

/// Places each room where it scores best, takes rooms back when one finds no place, and so can close cycles.
std::unique_ptr<Planner> makeBacktrackPlanner(const Recipe& recipe, Shapes shapes,
                                              std::vector<Room> standing = {});

} // namespace mortar
