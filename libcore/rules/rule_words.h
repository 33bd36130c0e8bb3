#pragma once

#include "libcore/base/message.h"
#include "libcore/generate/attempt.h"

namespace mortar {

/// The recipe's name for the room, or "filler 7".
Message roomName(const Recipe& recipe, const Plan& plan, int room);
Message sideName(Side side);
Messages sideNames(Sides sides);

/// What a rule measures: "water and coin chunks".
Message measuredName(const Recipe& recipe, int rule);
/// "at least 2"
Message describeLimits(const Limits& limits);

struct RuleWords {
    /// The measured value beside its limit.
    Message measured;
    Message explanation;
};

/// What one rule found in a finished plan.
RuleWords wordRule(const Recipe& recipe, const Attempt& attempt, int rule);

} // namespace mortar
