#pragma once

#include "libcore/generate/attempt_runner.h"

namespace mortar {

/// Finds the n-th attempt that ended a given way. It keeps one count for each block of attempts, and runs a
/// block again when asked, so a list of a million attempts holds none of them.
class AttemptIndex {
public:
    AttemptIndex(Recipe recipe, Seed seed, Outcome outcome);

    /// Looks through some milliseconds' worth of further attempts, up to `attempts` in all.
    void extend(int attempts);
    int searched() const { return searched_; }
    int matches() const { return matchesBefore_.back(); }
    /// `match` is below `matches()`.
    int numberOf(int match) const;

private:
    Recipe recipe_;
    Seed seed_;
    Outcome outcome_;
    int blockSize_;
    int searched_ = 0;
    /// For each block, and for the end.
    std::vector<int> matchesBefore_{0};
};

} // namespace mortar
