#pragma once

#include "libcore/check/recipe_check.h"
#include "libcore/files/text.h"

namespace mortar {

/// "rest to key"
QString linkName(const Recipe& recipe, int link);
/// "2", or "0 to 2"
QString fillerRange(const Link& link);

QString describeFault(const Recipe& recipe, const RecipeFault& fault);

} // namespace mortar
