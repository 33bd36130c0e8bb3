#pragma once

#include "libcore/base/json/json.h"
#include "libcore/generate/dungeon.h"
#include "libcore/model/variety.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// The `mortar-attempt` result.
std::string printAttempt(const Recipe& recipe, const Attempt& attempt);
/// The `mortar-verdict` result, of a dungeon that was judged as it is.
std::string printVerdict(const Dungeon& dungeon);

/// `sound`, `tiles_judged` and `violations`, for all JSON that hands out a dungeon.
Json soundnessJson(const Dungeon& dungeon);

/// `rooms` says which are there, and `keys` where each lies; `message` says both in English.
Json facetsJson(const Recipe& recipe, const std::vector<Facet>& facets);

} // namespace mortar
