#pragma once

#include "libcore/dungeon/outcome.h"
#include "libcore/dungeon/restart_planner.h"

#include <span>

namespace mortar {

/// Runs attempts one after another, in the same memory. It is the fast path: it deals no patterns and gathers
/// no evidence. One runner serves one thread, and keeps a reference to the recipe.
class AttemptRunner {
public:
    AttemptRunner(const Recipe& recipe, Seed seed);

    Outcome run(int number);

    // These describe the latest run.
    const Plan& plan() const { return plan_; }
    const std::optional<Unplaced>& unplaced() const { return unplaced_; }
    /// What each rule measured, switched on or not. Holds only if the plan was finished.
    std::span<const int> measured() const { return measured_; }

private:
    const Recipe& recipe_;
    Seed seed_;
    RestartPlanner planner_;
    Plan plan_;
    std::optional<Unplaced> unplaced_;
    std::vector<int> measured_;
};

/// How many attempts take a few milliseconds: enough to be worth handing to a thread, few enough to stop
/// promptly.
int attemptsInBatch(const Recipe& recipe);

} // namespace mortar
