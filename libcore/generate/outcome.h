#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

/// How an attempt ended: accepted, cornered, or rejected by a rule. Outcomes are numbered from 0, to index
/// counts.
class Outcome {
public:
    constexpr Outcome() = default;
    static constexpr Outcome accepted() { return {}; }
    static constexpr Outcome cornered() { return numbered(1); }
    static constexpr Outcome brokenRule(int rule) { return numbered(firstRule + rule); }
    static constexpr Outcome numbered(int number) {
        Outcome outcome;
        outcome.number_ = static_cast<std::uint8_t>(number);
        return outcome;
    }
    static int countFor(const Recipe& recipe) { return firstRule + static_cast<int>(recipe.rules.size()); }

    bool operator==(const Outcome&) const = default;
    constexpr int number() const { return number_; }
    /// A place in `Recipe::rules`, or `none`.
    constexpr int rule() const { return number_ >= firstRule ? number_ - firstRule : none; }

    /// As in JSON: `accepted`, `cornered` or the rule's id.
    std::string id(const Recipe& recipe) const {
        if (rule() != none)
            return recipe.rules[rule()].id;
        return *this == accepted() ? "accepted" : "cornered";
    }

private:
    static constexpr int firstRule = 2;

    std::uint8_t number_ = 0;
};

} // namespace mortar
