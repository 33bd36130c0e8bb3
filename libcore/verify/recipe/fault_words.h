#pragma once

#include "libcore/base/phrases.h"
#include "libcore/verify/recipe/recipe_check.h"

namespace mortar {

/// "rest to key"
Message linkName(const Recipe& recipe, int link);
/// "2", or "0 to 2"
Message fillerRange(const Link& link);

Message describeFault(const Recipe& recipe, const RecipeFault& fault);

} // namespace mortar
