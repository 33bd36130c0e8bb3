#pragma once

#include "libcore/progression/maze.h"

namespace mortar {

/// How an attempt ended: accepted, cornered, not proved safe, or rejected by a rule. Outcomes are numbered
/// from 0, to index counts.
class Outcome {
public:
    constexpr Outcome() = default;
    static constexpr Outcome accepted() { return {}; }
    static constexpr Outcome cornered() { return numbered(1); }
    static constexpr Outcome softLock() { return numbered(2); }
    // Only a dungeon that is judged as it now is has these five.
    static constexpr Outcome unwinnable() { return numbered(3); }
    static constexpr Outcome overlap() { return numbered(4); }
    static constexpr Outcome links() { return numbered(5); }
    static constexpr Outcome leak() { return numbered(6); }
    static constexpr Outcome unreachable() { return numbered(7); }
    static constexpr Outcome brokenRule(int rule) { return numbered(firstRule + rule); }
    static constexpr Outcome numbered(int number) {
        Outcome outcome;
        outcome.number_ = static_cast<std::uint8_t>(number);
        return outcome;
    }
    static int countFor(const Recipe& recipe) { return firstRule + static_cast<int>(recipe.rules.size()); }

    /// Those that an attempt of the recipe can have, in the order in which they are listed.
    static std::vector<Outcome> allOf(const Recipe& recipe) {
        std::vector all{accepted(), cornered()};
        if (mayStrand(recipe))
            all.push_back(softLock());
        for (int rule = 0; rule < std::ssize(recipe.rules); ++rule)
            all.push_back(brokenRule(rule));
        return all;
    }

    bool operator==(const Outcome&) const = default;
    constexpr int number() const { return number_; }
    /// A place in `Recipe::rules`, or `none`.
    constexpr int rule() const { return number_ >= firstRule ? number_ - firstRule : none; }

    constexpr bool isOfProof() const {
        return number_ == softLock().number_ || number_ == unwinnable().number_;
    }
    /// As in JSON.
    std::string id(const Recipe& recipe) const {
        return rule() == none ? std::string(builtIn[number_]) : recipe.rules[rule()].id;
    }

private:
    static constexpr std::array<std::string_view, 8> builtIn{
        "accepted", "cornered", "soft-lock", "unwinnable", "overlap", "links", "leak", "unreachable"};
    static constexpr int firstRule = builtIn.size();

    std::uint8_t number_ = 0;
};

} // namespace mortar
