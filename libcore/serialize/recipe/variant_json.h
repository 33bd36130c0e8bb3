#pragma once

#include "libcore/base/json.h"
#include "libcore/model/variety.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// `rooms` says which are there, and `keys` where each lies; `message` says both in English.
Json facetsJson(const Recipe& recipe, const std::vector<Facet>& facets);

} // namespace mortar
