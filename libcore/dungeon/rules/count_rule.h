#pragma once

#include "libcore/dungeon/plan.h"
#include "libcore/dungeon/rules/evidence.h"

#include <optional>

namespace mortar {

/// Limits how many chunks hold the given contents.
struct CountRule {
    EnumSet<Content> of;
    std::optional<int> min;
    std::optional<int> max;

    bool operator==(const CountRule&) const = default;
    int measure(const Plan& plan) const;
    bool allows(int count) const { return count >= min.value_or(count) && count <= max.value_or(count); }
    Evidence evidence(const Plan& plan) const;
};

} // namespace mortar
