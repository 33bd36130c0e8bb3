#pragma once

#include "libcore/layout/planner.h"

namespace mortar {

/// Places a graph chain by chain, and takes chains back when one finds no place, so it can close cycles. If
/// the problem asks for `restart`, it gives up at the first chain that fails.
std::unique_ptr<Planner> makeBacktracker(const LayoutProblem& problem, TemplateSet templates,
                                         const Layout& kept);

} // namespace mortar
