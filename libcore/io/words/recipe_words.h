#pragma once

#include "libcore/dungeon/recipe_check.h"
#include "libcore/io/text.h"

namespace mortar {

/// "rest to key"
QString linkName(const Recipe& recipe, int link);

QString describeFault(const Recipe& recipe, const RecipeFault& fault);

} // namespace mortar
