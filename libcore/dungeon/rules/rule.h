#pragma once

#include "libcore/dungeon/rules/count_rule.h"
#include "libcore/dungeon/rules/entrance_side_rule.h"

#include <string>
#include <variant>

namespace mortar {

/// Every rule type. Each boils a finished plan down to one number, and draws no random numbers.
using RuleTest = std::variant<CountRule, EntranceSideRule>;

template <typename Result, typename Test>
Result* limitsIn(Test& test) {
    return std::visit(
        [](auto& typed) -> Result* {
            if constexpr (requires { typed.limits; })
                return &typed.limits;
            return nullptr;
        },
        test);
}

struct Rule {
    std::string id;
    bool enabled = true;
    RuleTest test;

    bool operator==(const Rule&) const = default;
    int measure(const Plan& plan) const {
        return std::visit([&plan](const auto& typed) { return typed.measure(plan); }, test);
    }
    bool allows(int measured) const {
        return std::visit([measured](const auto& typed) { return typed.allows(measured); }, test);
    }
    /// Null for a type that has no limits to move.
    const Limits* limits() const { return limitsIn<const Limits>(test); }
    Limits* limits() { return limitsIn<Limits>(test); }
    Evidence evidence(const Plan& plan) const {
        return std::visit([&plan](const auto& typed) { return typed.evidence(plan); }, test);
    }
};

} // namespace mortar
