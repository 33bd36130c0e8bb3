// Problem: a chain has found no place. Taking back the latest chain, as plain backtracking does, seldom
// helps: in a large layout that chain lies somewhere else.
//
// Method: randomised, conflict-directed backjumping. Each failure draws a jump length, from 0 up to the
// number of times that this chain has failed. A short jump only tries a bridge again. A longer one takes back
// either a chain that was in the way, or the chain that this one starts from, or an ancestor of that. All
// chains that depend on it go too, so every placed chain always starts at a placed room; the others stay
// where they are.
//
// Repeated failures therefore undo ever more, and in the end may undo the start, while a rare failure costs
// almost nothing. A call takes time in proportion to the chains that it takes back. The constants gave the
// most layouts a second on the trees and rings of the benchmark.

#include "libcore/layout/backtrack/backjumping.h"

namespace mortar {

namespace {

/// After a success, the counts of failures and tries are halved if they are above this, so that the next jump
/// is short.
constexpr int halveAbove = 4;
/// A chain that closes no cycle is simply tried again while its jump is shorter than this.
constexpr int shortestJump = 2;
/// The jump length that takes the search one chain further towards the start.
constexpr int jumpPerAncestor = 5;
/// Round r of a group of cycles allows (r + 1) × (3 + cycles / 3) failures.
constexpr int failuresPerRound = 3;

int halved(int count) {
    return count > halveAbove ? count / 2 : count;
}

} // namespace

bool Backjumping::isTight(int chain, Random& random) const {
    // The rounds go loose, tight, mixed, tight, and then repeat.
    const int round = records_[chains_[chain].groupEntry].round;
    return chains_[chain].closes && (round % 2 == 1 || (round % 4 == 2 && random.coin()));
}

void Backjumping::notePlaced(int chain) {
    Record& record = records_[chain];
    record.isPlaced = true;
    record.failures = chain == 0 ? record.failures : halved(record.failures);
    // Tightness is relaxed with each retry, so it must come back after a success.
    record.tries = restartsCycles_ ? halved(record.tries) : record.tries;
}

const std::vector<int>& Backjumping::takeBackAfter(int chain, const std::function<int()>& findBlocker,
                                                   Random& random) {
    if (chain == 0) {
        // A quota is not met, and any chain might do better.
        ++records_[0].failures;
        selectWithDependents(std::array{random.below(sizeOf(chains_))});
    } else if (!restartGroupOf(chain)) {
        jumpBack(chain, findBlocker(), random);
    }
    std::ranges::sort(selected_, std::greater());
    for (const int gone : selected_)
        records_[gone].isPlaced = false;
    return selected_;
}

bool Backjumping::restartGroupOf(int chain) {
    Record& group = records_[chains_[chain].groupEntry];
    const std::vector<int>& cycles = chains_[chains_[chain].groupEntry].cycles;
    if (!restartsCycles_ || !chains_[chain].closes || cycles.size() < 2 ||
        ++group.failuresInRound <=
            (group.round + 1) * (failuresPerRound + std::ssize(cycles) / failuresPerRound))
        return false;
    ++group.round;
    group.failuresInRound = 0;
    for (const int cycle : cycles)
        records_[cycle].tries = records_[cycle].failures = 0;
    selectWithDependents(cycles);
    return true;
}

void Backjumping::jumpBack(int chain, int blocker, Random& random) {
    const Chain& failed = chains_[chain];
    const int jump = random.below(++records_[chain].failures);
    if (jump < shortestJump && !failed.closes) {
        selectWithDependents({});
        return;
    }
    // A blocker or an ancestor goes only if it takes at most so many chains with it. The parent or the goal
    // goes whatever it takes.
    const std::size_t most = (3 + jump * jump) / 2;
    if (blocker != none && blocker != chain && random.coin() &&
        selectWithDependents(std::array{blocker}, most))
        return;
    int root = failed.closes && random.coin() ? failed.goal : failed.parent;
    for (int climbed = 0; climbed < jump / jumpPerAncestor && root != 0 &&
                          selectWithDependents(std::array{chains_[root].parent}, most);
         ++climbed)
        root = chains_[root].parent;
    selectWithDependents(std::array{root});
}

bool Backjumping::selectWithDependents(std::span<const int> roots, std::size_t most) {
    for (const int chain : selected_)
        isSelected_[chain] = false;
    selected_.clear();
    if (keepsFirst_ && !roots.empty() && roots[0] == 0)
        return false;
    const auto add = [this](int chain) {
        if (!isSelected_[chain] && isPlaced(chain))
            isSelected_[selected_.emplace_back(chain)] = true;
    };
    std::ranges::for_each(roots, add);
    for (std::size_t head = 0; head < selected_.size() && selected_.size() <= most; ++head)
        for (const int next : chains_[selected_[head]].dependents)
            add(next);
    return selected_.size() <= most;
}

} // namespace mortar
