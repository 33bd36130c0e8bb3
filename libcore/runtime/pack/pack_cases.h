#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

/// The values at which each of a pack's cases starts, in rising order. `written` is the recipe's JSON with
/// its curves. Throws InputError if there are too many.
std::vector<ParameterValues> startsOfCases(const Json& written, const Parameters& parameters);

} // namespace mortar
