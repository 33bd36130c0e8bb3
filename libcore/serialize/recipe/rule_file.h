#pragma once

#include "libcore/base/json_field.h"
#include "libcore/base/json_printer.h"
#include "libcore/recipe/recipe.h"

#include <functional>

namespace mortar {

/// Gives the position in `LevelGraph::rooms` of the room that a field names, or throws.
using FindRoom = std::function<int(const JsonField&)>;

/// The keys `min` and `max`, of which one must be there.
Limits readLimits(const JsonField& field);
Json withLimits(Json object, const Limits& range);

Rule readRule(const JsonField& unnamed, const FindRoom& findRoom);
Json ruleJson(const Recipe& recipe, const Rule& rule);

/// Whether a further rule may have this id.
bool isFreeRuleId(const Recipe& recipe, const std::string& id);

} // namespace mortar
