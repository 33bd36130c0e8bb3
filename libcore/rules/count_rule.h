#pragma once

#include "libcore/plan/plan.h"

namespace mortar {

/// For a rule that counts chunks: the contents that it counts.
std::optional<EnumSet<Content>> countedContents(const Rule& rule);

} // namespace mortar
