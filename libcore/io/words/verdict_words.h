#pragma once

#include "libcore/dungeon/attempt.h"
#include "libcore/io/text.h"

namespace mortar {

/// The recipe's name for the room, or "filler 7".
QString roomName(const Recipe& recipe, const Plan& plan, int room);
QString sideName(Side side);
QStringList sideNames(Sides sides);
/// What a rule measures: "water and coin chunks".
QString measuredName(const Recipe& recipe, int rule);
/// "at least 2"
QString describeLimits(const Limits& limits);

/// What the last of a plan's first `count` probes tried and found.
QString describeProbe(const Recipe& recipe, const Plan& plan, int count);

/// "Accepted", "Cornered", or a rule's id made readable: "Too few features".
QString outcomeTitle(const Recipe& recipe, Outcome outcome);
/// "Castle, seed 42, attempt 0: Cornered"
QString attemptTitle(const Recipe& recipe, const Attempt& attempt);

/// The cause of one violation in plain words; for `Outcome::accepted`, what was accepted.
QString explainOutcome(const Recipe& recipe, const Attempt& attempt, Outcome outcome);

/// One line of an attempt's report card.
struct RuleReport {
    enum class State : std::uint8_t { Pass, Fail, Off, NotTested };

    Outcome outcome;
    State state = State::Pass;
    /// The measured value beside its limit.
    QString measured;
};

/// `cornered`, and then the recipe's rules.
std::vector<RuleReport> reportRules(const Recipe& recipe, const Attempt& attempt);
QString stateName(RuleReport::State state);

/// "3 cornered and 1 too-few-features", the most frequent first.
QString countReasons(const Recipe& recipe, const std::vector<Outcome>& rejected);
QString describeFailedSearch(const Recipe& recipe, Seed seed, const Search& search);

} // namespace mortar
