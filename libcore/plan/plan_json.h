#pragma once

#include "libcore/base/json_printer.h"
#include "libcore/plan/plan.h"

namespace mortar {

Json roomsJson(const Recipe& recipe, const Plan& plan);
/// Without its tiles.
Json doorJson(const Recipe& recipe, const Plan& plan, const Door& door);
Json doorsJson(const Recipe& recipe, const Plan& plan);

} // namespace mortar
