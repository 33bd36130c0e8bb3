#pragma once

#include "libcore/plan/plan.h"
#include "libcore/rules/evidence.h"
#include "libcore/rules/limits.h"

namespace mortar {

/// Limits how many chunks hold the given contents.
struct CountRule {
    EnumSet<Content> of;
    Limits limits;

    bool operator==(const CountRule&) const = default;
    int measure(const Recipe& recipe, const Plan& plan) const;

    Evidence evidence(const Recipe& recipe, const Plan& plan) const;
};

} // namespace mortar
