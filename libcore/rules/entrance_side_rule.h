#pragma once

#include "libcore/plan/plan.h"
#include "libcore/rules/evidence.h"

namespace mortar {

/// Forbids doors into a room on some of its sides.
struct EntranceSideRule {
    /// A place in `Recipe::rooms`.
    int room = none;
    Sides forbid;

    bool operator==(const EntranceSideRule&) const = default;
    /// The number of doors into the room on a forbidden side.
    int measure(const Recipe& recipe, const Plan& plan) const;

    /// The room, and every door into it.
    Evidence evidence(const Recipe& recipe, const Plan& plan) const;
};

} // namespace mortar
