#include "libcore/verify/locks/searches.h"
// Problem: with n locked doors in reach, a search for a soft lock would try all 2^n sets of them, although
// most orders make no difference.
//
// Method: partial-order reduction with persistent sets (Godefroid), here of one move. A move is persistent if
// no sequence of other moves can disable it, and if making it first disables none of those. A state with no
// moves left is what the search looks for. Every play that ends in such a state must contain the persistent
// move, and stays legal with that move put first. So it is enough to try that move alone.
//
// Only two things can disable a move: leaving through a one-way door, and running out of a spent key.
// Harmless one-way doors lead back, or only to states that can be won, so the test rules out the first by
// finding no risky one elsewhere. It rules out the second by a lower bound on the keys that a wasteful player
// has left. It is conservative, so a move that fails it merely gets no special treatment. It costs one or two
// breadth-first searches.

namespace mortar {

namespace {

int countIn(const KeyCounts& counts, Key key) {
    const auto found = std::ranges::find(counts, key, &KeyCount::key);
    return found == counts.end() ? 0 : found->count;
}

/// The copies of a key that a step uses up. The exit's door counts as free, since no key is missed after it.
int priceOf(const LockGraph& graph, const Player& player, Step step, Key key) {
    return player.opened[step.door] || step.to == graph.exit ? 0
                                                             : countIn(graph.doors()[step.door].lock, key);
}

/// A lower bound on the copies of a spent key that the player holds at any time, if they stay within
/// `reachable`. Whoever pays for a door enters both of its rooms, so its price can be charged to the room
/// that was found later. A room's balance is the keys in it less those prices, and no player does worse than
/// one who enters only the rooms whose balance is negative. A leaf can be entered only through its parent, so
/// the loss of a leaf is folded into the balance of its parent, in reverse order of discovery.
int fewestKeysHeld(const LockGraph& graph, const Player& player, const ReachableSet& reachable, Key key) {
    const std::size_t rooms = reachable.rooms.size();
    std::vector<int> balance(rooms);
    std::vector<int> degree(rooms);
    std::vector<int> parent(rooms, none);
    for (const Step step : reachable.doors) {
        const int start = reachable.placeOf[graph.startOf(step)];
        const int end = reachable.placeOf[step.to];
        balance[std::max(start, end)] -= priceOf(graph, player, step, key);
        ++degree[start];
        ++degree[end];
        parent[end] = parent[end] == none ? start : parent[end];
    }
    int fewest = player.held[key];
    for (std::size_t place = rooms - 1; place > 0; --place) {
        const int room = reachable.rooms[place];
        const int loss =
            std::min(0, balance[place] + (player.taken[room] ? 0 : countIn(graph.keysIn(room), key)));
        (degree[place] == 1 ? balance[parent[place]] : fewest) += loss;
        degree[parent[place]] -= degree[place] == 1 ? 1 : 0;
    }
    return fewest + balance[0];
}

} // namespace

bool isRefunded(const LockGraph& graph, const Player& player, Step move) {
    const KeyCounts& lock = graph.doors()[move.door].lock;
    return !player.taken[move.to] && std::ranges::all_of(lock, [&](KeyCount some) {
        return !graph.keys()[some.key].isSpent || countIn(graph.keysIn(move.to), some.key) >= some.count;
    });
}

bool isPersistent(const StateSpace& space, const Player& player, const FreeRegion& region, Step move) {
    const LockGraph& graph = space.graph();
    const LockGraph::Passage& door = graph.doors()[move.door];
    const auto leavesForGood = [&](Step step) {
        return graph.doors()[step.door].way == Way::Forward && step.to != graph.exit &&
               !region.contains[step.to];
    };
    if (leavesForGood(move))
        return false;
    const ReachableSet elsewhere = space.reachableFrom(player, move.door);
    if (std::ranges::any_of(elsewhere.doors,
                            [&](Step step) { return space.isRiskyOneWay(step.door) && leavesForGood(step); }))
        return false;
    // A move with a net cost could starve another door, so the keys in hand must then pay for it and for all
    // others. A move that ends the game or gives its keys back only has to stay affordable, which
    // `fewestKeysHeld` shows. A refund counts only if the room has no other entrance, since its keys could
    // otherwise be had without paying.
    const bool costsNothing =
        move.to == graph.exit || (!elsewhere.has(move.to) && isRefunded(graph, player, move));
    return std::ranges::all_of(door.lock, [&](KeyCount some) {
        if (!graph.keys()[some.key].isSpent)
            return true;
        space.budget().spend(2 * elsewhere.doors.size());
        int left = player.held[some.key];
        for (const Step step : elsewhere.doors)
            left -= priceOf(graph, player, step, some.key);
        return left >= some.count ||
               (costsNothing && fewestKeysHeld(graph, player, elsewhere, some.key) >= some.count);
    });
}

} // namespace mortar
