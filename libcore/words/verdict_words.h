#pragma once

#include "libcore/base/phrases.h"
#include "libcore/generate/attempt.h"
#include "libcore/rules/rule_words.h"

namespace mortar {

/// What the planner's latest step tried and found.
Message describeStep(const Recipe& recipe, const Layout& layout);

/// "Accepted", "Cornered", or a rule's id made readable: "Too few features".
Message outcomeTitle(const Recipe& recipe, Outcome outcome);
/// "Castle, seed 42, attempt 0: Cornered"
Message attemptTitle(const Recipe& recipe, const Attempt& attempt);

/// The cause of one violation in plain words; for `Outcome::accepted`, what was accepted.
Message explainOutcome(const Recipe& recipe, const Attempt& attempt, Outcome outcome);

/// One line of an attempt's report card.
struct RuleReport {
    enum class State : std::uint8_t { Pass, Fail, Off, NotTested };

    Outcome outcome;
    State state = State::Pass;
    /// The measured value beside its limit.
    Message measured;
};

/// `cornered`, and then the recipe's rules.
std::vector<RuleReport> reportRules(const Recipe& recipe, const Attempt& attempt);
Message stateName(RuleReport::State state);

/// "3 cornered and 1 too-few-features", the most frequent first.
Message countReasons(const Recipe& recipe, const std::vector<Outcome>& rejected);
Message describeFailedSearch(const Recipe& recipe, Seed seed, const Search& search);

} // namespace mortar
