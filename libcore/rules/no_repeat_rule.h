#pragma once

#include "libcore/plan/plan.h"
#include "libcore/rules/evidence.h"
#include "libcore/rules/limits.h"

namespace mortar {

/// Forbids the same pattern in two fillers that share a door.
struct NoRepeatRule {

    bool operator==(const NoRepeatRule&) const = default;

    /// The number of doors between such fillers.
    int measure(const Recipe& recipe, const Plan& plan) const;
    Evidence evidence(const Recipe& recipe, const Plan& plan) const;
};

} // namespace mortar
