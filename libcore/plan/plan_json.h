#pragma once

#include "libcore/base/json_text.h"
#include "libcore/generate/attempt.h"

namespace mortar {

/// Adds `x`, `y`, `width` and `height`.
Json withBox(Json object, const Rect& box);

Json roomsJson(const Recipe& recipe, const Plan& plan);
Json doorsJson(const Recipe& recipe, const Plan& plan);

/// The `mortar-attempt` result.
QByteArray printAttempt(const Recipe& recipe, const Attempt& attempt);

} // namespace mortar
