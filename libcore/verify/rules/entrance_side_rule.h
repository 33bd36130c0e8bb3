#pragma once

#include "libcore/model/layout.h"

namespace mortar {

struct ForbiddenEntrance {
    /// A position in `LevelGraph::rooms`.
    int spec = none;
    Sides sides;
};

/// Nothing for a rule of another type.
std::optional<ForbiddenEntrance> entranceForbiddenBy(const Rule& rule);

} // namespace mortar
