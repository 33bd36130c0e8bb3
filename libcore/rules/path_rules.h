#pragma once

#include "libcore/plan/plan.h"
#include "libcore/rules/evidence.h"
#include "libcore/rules/limits.h"

namespace mortar {

/// Limits the doors passed on the critical path.
struct CriticalPathRule {
    Limits limits;

    bool operator==(const CriticalPathRule&) const = default;

    int measure(const Recipe& recipe, const Plan& plan) const;
    Evidence evidence(const Recipe& recipe, const Plan& plan) const;
};

/// Limits the doors on the shortest way between two rooms, for a player who has every key.
struct DistanceRule {
    /// Places in `Recipe::rooms`.
    int from = none;
    int to = none;
    Limits limits;

    bool operator==(const DistanceRule&) const = default;

    int measure(const Recipe& recipe, const Plan& plan) const;
    Evidence evidence(const Recipe& recipe, const Plan& plan) const;
};

} // namespace mortar
