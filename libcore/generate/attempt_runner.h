#pragma once

#include "libcore/generate/outcome.h"
#include "libcore/planners/planner.h"

#include <span>

namespace mortar {

/// Runs attempts one after another, in the same memory. It is the fast path: it deals patterns only if a rule
/// looks at them, and gathers no evidence. One runner serves one thread, and keeps a reference to the recipe.
class AttemptRunner {
public:
    AttemptRunner(const Recipe& recipe, Seed seed);

    Outcome run(int number);

    // These describe the latest run.
    const Layout& layout() const { return layout_; }
    /// What each rule measured, switched on or not. Holds only if the plan was finished.
    std::span<const int> measured() const { return measured_; }

private:
    const Recipe& recipe_;
    Seed seed_;
    std::unique_ptr<Planner> planner_;
    bool needsPatterns_;
    Layout layout_;
    std::vector<int> measured_;
};

/// How many attempts take a few milliseconds: enough to be worth handing to a thread, few enough to stop
/// promptly.
int attemptsInBatch(const Recipe& recipe);

/// A round number of attempts, up to 100,000, that takes well under a second: for figures that follow a
/// designer's edits.
int attemptsAtAGlance(const Recipe& recipe);

} // namespace mortar
