#pragma once

#include "libcore/base/random.h"
#include "libcore/layout/backtrack/chains.h"

#include <functional>
#include <span>

namespace mortar {

/// The backtracker's policy on failure. It knows which chains are placed and how often each has failed, and
/// chooses those that are taken back.
class Backjumping {
public:
    /// With `keepsFirst`, chain 0 is never taken back. With `restartsCycles`, a group of cycles that keeps
    /// failing is taken back whole, and tried again in turn tightly and loosely.
    Backjumping(const std::vector<Chain>& chains, bool keepsFirst, bool restartsCycles)
        : chains_(chains), keepsFirst_(keepsFirst), restartsCycles_(restartsCycles),
          isSelected_(chains.size()) {}

    void reset() { records_.assign(chains_.size(), {}); }
    bool isPlaced(int chain) const { return records_[chain].isPlaced; }
    int failuresOf(int chain) const { return records_[chain].failures; }

    /// Whether the chain's next try is to be tight.
    bool isTight(int chain, Random& random) const;
    /// Returns how often the chain has been tried before.
    int beginTry(int chain) { return records_[chain].tries++; }
    void notePlaced(int chain);
    /// Counts a failure of the chain, and returns the chains that are no longer placed, the latest first.
    /// Chain 0 stands for the whole layout. `findBlocker` gives a chain that was in the way, or `none`.
    const std::vector<int>& takeBackAfter(int chain, const std::function<int()>& findBlocker, Random& random);

private:
    struct Record {
        bool isPlaced = false;
        int tries = 0;
        int failures = 0;
        // For the first chain of a group: how often its cycles have been started over, and have failed since.
        int round = 0;
        int failuresInRound = 0;
    };

    bool restartGroupOf(int chain);
    void jumpBack(int chain, int blocker, Random& random);
    /// Replaces the selection with the roots and all placed chains that depend on them. Returns false, with
    /// the selection unfinished, if they are more than `most` or if one must be kept.
    bool selectWithDependents(std::span<const int> roots, std::size_t most = SIZE_MAX);

    const std::vector<Chain>& chains_;
    bool keepsFirst_;
    bool restartsCycles_;
    std::vector<Record> records_;
    std::vector<int> selected_;
    std::vector<bool> isSelected_;
};

} // namespace mortar
