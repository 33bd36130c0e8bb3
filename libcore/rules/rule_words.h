#pragma once

#include "libcore/generate/attempt.h"

#include <QStringList>

namespace mortar {

/// The recipe's name for the room, or "filler 7".
QString roomName(const Recipe& recipe, const Plan& plan, int room);
QString sideName(Side side);
QStringList sideNames(Sides sides);

/// What a rule measures: "water and coin chunks".
QString measuredName(const Recipe& recipe, int rule);
/// "at least 2"
QString describeLimits(const Limits& limits);

struct RuleWords {
    /// The measured value beside its limit.
    QString measured;
    QString explanation;
};

/// What one rule found in a finished plan.
RuleWords wordRule(const Recipe& recipe, const Attempt& attempt, int rule);

} // namespace mortar
