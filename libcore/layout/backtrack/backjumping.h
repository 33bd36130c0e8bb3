#pragma once

#include "libcore/base/random.h"
#include "libcore/layout/backtrack/chains.h"

#include <functional>
#include <span>

namespace mortar {

/// Chooses the runs that make way when one fails. Each list that it gives has all that stand because of those
/// runs, the latest first, and holds until the next.
class Backjumping {
public:
    /// With `keepsFirst`, the first run is never taken back.
    Backjumping(const std::vector<Run>& runs, std::function<bool(int)> stands, bool keepsFirst)
        : runs_(runs), stands_(std::move(stands)), keepsFirst_(keepsFirst), isListed_(runs.size()) {}

    void reset() { failures_.assign(runs_.size(), 0); }
    void forget(int run) { failures_[run] = 0; }
    /// So that one more failure does not bring down all that has been built on it since.
    void countSuccess(int run) { failures_[run] = eased(failures_[run]); }
    static int eased(int failures) { return failures > 4 ? failures / 2 : failures; }
    int failuresOf(int run) const { return failures_[run]; }
    int countFailure(int run) { return ++failures_[run]; }

    /// Often nothing at first; then either the run in the way or one that leads here, reaching further the
    /// more often this one has failed. `blocker` may be `none`.
    const std::vector<int>& wayFor(int run, int blocker, Random& random);
    const std::vector<int>& without(std::span<const int> roots);

private:
    /// Returns false, with the list unfinished, if they are more than `most` or one is to stay.
    bool list(std::span<const int> roots, std::size_t most);
    const std::vector<int>& sorted();

    const std::vector<Run>& runs_;
    std::function<bool(int)> stands_;
    bool keepsFirst_;
    std::vector<int> failures_;
    std::vector<int> listed_;
    std::vector<bool> isListed_;
};

} // namespace mortar
