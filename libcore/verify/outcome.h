#pragma once

#include "libcore/recipe/recipe.h"
#include "libcore/verify/locks/lock_graph.h"

namespace mortar {

/// How an attempt ended: accepted, rejected for a built-in reason, or rejected by one of the recipe's rules.
/// Outcomes are numbered from 0, to index counts. Of several reasons, the one with the lowest number counts.
class Outcome {
public:
    constexpr Outcome() = default;

    static constexpr Outcome accepted() { return {}; }
    static constexpr Outcome cornered() { return numbered(1); }
    /// Its map would have more tiles than the limit.
    static constexpr Outcome tooLarge() { return numbered(2); }
    // Only a stored or edited dungeon has these two, or is called unwinnable.
    static constexpr Outcome overlap() { return numbered(3); }
    static constexpr Outcome links() { return numbered(4); }
    static constexpr Outcome leak() { return numbered(5); }
    static constexpr Outcome bypass() { return numbered(6); }
    static constexpr Outcome unreachable() { return numbered(7); }
    static constexpr Outcome softLock() { return numbered(8); }
    static constexpr Outcome unwinnable() { return numbered(9); }
    static constexpr Outcome undecided() { return numbered(10); }
    static constexpr Outcome missingObject() { return numbered(11); }
    static constexpr Outcome brokenRule(int rule) { return numbered(firstRule + rule); }
    static constexpr Outcome numbered(int number) {
        Outcome outcome;
        outcome.number_ = static_cast<std::uint8_t>(number);
        return outcome;
    }

    static int countFor(const Recipe& recipe) { return firstRule + sizeOf(recipe.rules); }

    auto operator<=>(const Outcome&) const = default;
    constexpr int number() const { return number_; }
    /// A position in `Recipe::rules`, or `none`.
    constexpr int rule() const { return number_ >= firstRule ? number_ - firstRule : none; }
    constexpr bool isOfProof() const {
        return number_ >= softLock().number_ && number_ <= undecided().number_;
    }
    /// As in JSON.
    std::string id(const Recipe& recipe) const {
        return rule() == none ? std::string(builtIn[number_]) : recipe.rules[rule()].id;
    }

private:
    static constexpr std::array<std::string_view, 12> builtIn{
        "accepted", "cornered",    "too-large", "overlap",    "links",     "leak",
        "bypass",   "unreachable", "soft-lock", "unwinnable", "undecided", "missing-object"};
    static constexpr int firstRule = builtIn.size();

    std::uint8_t number_ = 0;
};

} // namespace mortar
