// Problem: a cycle of hand-drawn pieces closes only if their offsets add up exactly, and a blind search
// seldom finds such a sum.
//
// Method: dynamic programming, backwards from the goal and ignoring all obstacles. For each port, a table
// holds the set of offsets to the goal from which the remaining pieces can arrive. One more piece shifts that
// set by each of its moves and unites the results, which is a Minkowski sum. A set is stored as a bitmap of
// its offsets modulo 64, together with its bounding octagon. Both can only make the set larger, so a table
// never refuses an offset that works, and its size does not depend on that of the pieces.
//
// A table costs 64 word operations for each distinct move of its pool. Tables are shared by all chains with
// the same remaining pools.

#include "libcore/layout/backtrack/sockets/reach_table.h"

namespace mortar {

void ReachTable::Offsets::add(const Offsets& other, Point by) {
    if (other.empty())
        return;
    const std::array<int, 8> spans = spansOf(by);
    for (std::size_t way = 0; way < spans.size(); ++way)
        bounds[way] = std::max(bounds[way], other.bounds[way] + spans[way]);
    for (int y = 0; y < 64; ++y)
        rows[(y + by.y) & 63] |= std::rotl(other.rows[y], by.x & 63);
}

int ReachTable::missOf(Port port, Point toGoal) const {
    if (byPort_[port].empty())
        return 0;
    const int least = std::max(1, byPort_[port].distanceTo(toGoal));
    constexpr int farthestSearched = 32;
    for (int distance = least; distance <= farthestSearched; ++distance)
        for (int x = -distance; x <= distance; ++x)
            for (const int y : {distance - std::abs(x), std::abs(x) - distance})
                if (allows(port, toGoal + Point{x, y}))
                    return distance;
    return std::max(least, farthestSearched + 1);
}

Point ReachTable::drawOffset(Port port, Random& random) const {
    constexpr int mostTries = 400;
    const std::array<int, 8>& bounds = byPort_[port].bounds;
    Point offset;
    for (int tries = 0; tries < mostTries && !byPort_[port].empty() && (tries == 0 || !allows(port, offset));
         ++tries) {
        offset.x = random.between(-bounds[1], bounds[0]);
        offset.y = random.between(-bounds[3], bounds[2]);
    }
    return offset;
}

const ReachTable* ReachTableCache::remembered(const Key& key, const std::function<void(ReachTable&)>& fill) {
    const auto known = known_.try_emplace(key, templates_.ports());
    if (known.second)
        fill(known.first->second);
    return &known.first->second;
}

const ReachTable* ReachTableCache::arrivalAt(Port goal) {
    // With no piece left, only the offset 0, 0 arrives.
    return remembered({goal, nullptr, nullptr}, [goal](ReachTable& reach) {
        reach.byPort_[goal] = {{1}, {}};
    });
}

const ReachTable* ReachTableCache::through(int pool, const ReachTable* rest) {
    // So deep a table allows nearly every offset, and would prune nothing.
    constexpr int mostPiecesTabulated = 100;
    if (rest == nullptr || rest->depth_ > mostPiecesTabulated)
        return nullptr;
    return remembered({pool, rest, nullptr}, [&](ReachTable& reach) {
        reach.depth_ = rest->depth_ + 1;
        const MoveTable& moves = moves_.through(pool);
        for (Port port = 0; port < templates_.ports(); ++port)
            for (const Cursor& next : moves.outcomes[port])
                reach.byPort_[port].add(rest->byPort_[next.port], next.cell);
    });
}

const ReachTable* ReachTableCache::either(const ReachTable* one, const ReachTable* other) {
    if (one == nullptr || other == nullptr)
        return nullptr;
    return remembered({none, one, other}, [&](ReachTable& reach) {
        reach = *one;
        reach.depth_ = std::max(one->depth_, other->depth_);
        for (Port port = 0; port < templates_.ports(); ++port)
            reach.byPort_[port].add(other->byPort_[port], {});
    });
}

bool ReachTableCache::trim() {
    constexpr std::size_t mostBytes = 32 << 20;
    const bool isLarge = known_.size() * templates_.ports() * sizeof(ReachTable::Offsets) > mostBytes;
    if (isLarge)
        known_.clear();
    return isLarge;
}

} // namespace mortar
