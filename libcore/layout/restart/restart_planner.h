#pragma once

#include "libcore/layout/planner.h"

namespace mortar {

/// Places rooms in the order of the recipe's links, each against the room before it, and never takes one
/// back.
std::unique_ptr<Planner> makeRestartPlanner(const LayoutProblem& problem, TemplateSet templates);

} // namespace mortar
