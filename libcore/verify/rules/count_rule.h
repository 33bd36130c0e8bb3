#pragma once

#include "libcore/model/layout.h"
#include "libcore/recipe/rule.h"

namespace mortar {

/// For a rule that counts chunks alone: the contents that it counts.
std::optional<EnumSet<Content>> countedContents(const Rule& rule);

/// For any rule: the object types and the tags that it counts.
std::pair<Names, Names> countedNames(const Rule& rule);

} // namespace mortar
