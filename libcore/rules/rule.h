#pragma once

#include "libcore/rules/count_rule.h"
#include "libcore/rules/entrance_side_rule.h"
#include "libcore/rules/extent_rule.h"
#include "libcore/rules/no_repeat_rule.h"
#include "libcore/rules/path_rules.h"

#include <string>
#include <variant>

namespace mortar {

/// Every rule type. Each boils a finished plan down to one number, and draws no random numbers. A type with
/// `limits` holds within them, and any other holds at 0.
using RuleTest = std::variant<CountRule, EntranceSideRule, CriticalPathRule, WidthRule, HeightRule,
                              DistanceRule, NoRepeatRule>;

/// In the order of `RuleTest`'s types.
inline constexpr std::array<std::string_view, std::variant_size_v<RuleTest>> ruleTypeKeywords{
    "count", "entrance-side", "critical-path", "width", "height", "distance", "no-repeat"};

/// A rule of the type that has this place in `RuleTest`, with nothing set.
template <std::size_t Type = 0>
RuleTest ruleOfType(std::size_t type) {
    if constexpr (Type + 1 < std::variant_size_v<RuleTest>)
        if (type != Type)
            return ruleOfType<Type + 1>(type);
    return RuleTest(std::in_place_index<Type>);
}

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
    int measure(const Recipe& recipe, const Plan& plan) const {
        return std::visit([&](const auto& typed) { return typed.measure(recipe, plan); }, test);
    }
    bool allows(int measured) const {
        return limits() != nullptr ? limits()->allow(measured) : measured == 0;
    }
    /// Null for a type that has no limits to move.
    const Limits* limits() const { return limitsIn<const Limits>(test); }
    Limits* limits() { return limitsIn<Limits>(test); }
    Evidence evidence(const Recipe& recipe, const Plan& plan) const {
        return std::visit([&](const auto& typed) { return typed.evidence(recipe, plan); }, test);
    }
    /// The places in `Recipe::rooms` that it refers to.
    std::vector<int*> rooms() {
        if (auto* entrance = std::get_if<EntranceSideRule>(&test))
            return {&entrance->room};
        if (auto* distance = std::get_if<DistanceRule>(&test))
            return {&distance->from, &distance->to};
        return {};
    }
};

} // namespace mortar
