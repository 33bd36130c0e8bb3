#pragma once

#include "libcore/layout/planner.h"

namespace mortar {

/// Places the rooms of a tree in the order of its links, each against its parent, and never takes one back.
std::unique_ptr<Planner> makeRestartPlanner(const LayoutProblem& problem, TemplateSet templates);

} // namespace mortar
