#pragma once

#include "libcore/base/text/phrases.h"
#include "libcore/generate/attempt.h"
#include "libcore/layout/planner.h"
#include "libcore/model/model_words.h"
#include "libcore/recipe/recipe.h"
#include "libcore/verify/rules/rule_type.h"

#include <span>

namespace mortar {

/// What the planner's latest step tried and found.
Message describeStep(const Recipe& recipe, const PlannerState& state);

/// "Accepted", "Cornered", or a rule's id made readable: "Too few features".
Message outcomeTitle(const Recipe& recipe, Outcome outcome);
/// The same for an attempt, or "Sound" for a dungeon that was judged as it is. It says if the tiles were not
/// judged.
Message verdictTitle(const Recipe& recipe, const Attempt& attempt);
/// "Castle, seed 42, attempt 0: Cornered"
Message attemptTitle(const Recipe& recipe, const Attempt& attempt);

/// The cause of one violation in plain words; for `Outcome::accepted`, what was accepted.
Message explainOutcome(const Recipe& recipe, const Attempt& attempt, Outcome outcome);

/// For a stored dungeon that was edited: each rule that it breaks, by its id and in words.
Messages listViolations(const Recipe& recipe, const Attempt& attempt);

/// One line of an attempt's report card.
struct RuleReport {
    enum class State : std::uint8_t { Pass, Fail, Off, NotTested };

    Outcome outcome;
    State state = State::Pass;
    /// The measured value beside its limit.
    Message measured;
    /// What a rule measures. Empty if `measured` is a statement by itself.
    Message subject;

    /// What is so, whether that passes or not.
    Message finding() const {
        return subject.empty() ? measured : Message::pattern("%1: %2").with(subject, measured);
    }
};

/// `cornered`, the checks of the map, the proof if there is anything to prove, and then the recipe's rules.
std::vector<RuleReport> reportRules(const Recipe& recipe, const Attempt& attempt);
Message stateName(RuleReport::State state);

/// "5 places would overlap hall and crypt; 2 would leave shop too few free edges"
Message describeObstacles(const Recipe& recipe, const Layout& layout, int anchor,
                          std::span<const Probe> probes, const std::optional<OpenEnd>& openEnd);

/// A few words for a mark on the map; empty where the mark says it all.
Message labelOf(const Layout& layout, const Probe& probe);

} // namespace mortar
