#pragma once

#include "libcore/plan/plan.h"

namespace mortar {

/// The recipe's name for the room, or "filler 7".
Message roomName(const Recipe& recipe, const Plan& plan, int room);
Message sideName(Side side);
Messages sideNames(Sides sides);

} // namespace mortar
