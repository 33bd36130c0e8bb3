#include "libcore/verify/locks/persistent_moves.h"

namespace mortar {

namespace {

int countIn(const KeyCounts& counts, Key key) {
    const auto found =
        std::find_if(counts.begin(), counts.end(), [key](KeyCount some) { return some.key == key; });
    return found == counts.end() ? 0 : found->count;
}

/// Once through the exit's door, nobody misses a key.
int priceOf(const LockGraph& graph, const Player& player, Step step, Key key) {
    return player.opened[step.door] || step.to == graph.exit ? 0
                                                             : countIn(graph.doors()[step.door].lock, key);
}

/// No more than the fewest of a key that the player could be left with. Each door is charged to its further
/// end. A dead end is charged to the room before it, whose keys must be taken on the way.
int fewestLeft(const LockGraph& graph, const Player& player, const ReachableSet& reachable, Key key) {
    const std::size_t rooms = reachable.rooms.size();
    std::vector<int> balance(rooms);
    std::vector<int> doors(rooms);
    std::vector<int> before(rooms, none);
    for (const Step step : reachable.doors) {
        const int start = reachable.placeOf[graph.startOf(step)];
        const int end = reachable.placeOf[step.to];
        balance[std::max(start, end)] -= priceOf(graph, player, step, key);
        ++doors[start];
        ++doors[end];
        before[end] = before[end] == none ? start : before[end];
    }
    int fewest = player.held[key];
    for (std::size_t place = rooms - 1; place > 0; --place) {
        const int room = reachable.rooms[place];
        const int loss =
            std::min(0, balance[place] + (player.taken[room] ? 0 : countIn(graph.keysIn(room), key)));
        (doors[place] == 1 ? balance[before[place]] : fewest) += loss;
        doors[before[place]] -= doors[place] == 1 ? 1 : 0;
    }
    return fewest + balance[0];
}

} // namespace

bool isRefunded(const LockGraph& graph, const Player& player, Step move) {
    const KeyCounts& lock = graph.doors()[move.door].lock;
    return !player.taken[move.to] && std::all_of(lock.begin(), lock.end(), [&](KeyCount some) {
        return !graph.keys()[some.key].isSpent || countIn(graph.keysIn(move.to), some.key) >= some.count;
    });
}

bool isPersistent(const StateSpace& space, const Player& player, const FreeRegion& region, Step move) {
    const LockGraph& graph = space.graph();
    const LockGraph::Passage& door = graph.doors()[move.door];
    const auto leavesForGood = [&](Step step) {
        return graph.doors()[step.door].way == Way::Forward && step.to != graph.exit &&
               !region.holds[step.to];
    };
    if (leavesForGood(move))
        return false;
    const ReachableSet elsewhere = space.reachableFrom(player, move.door);
    if (std::any_of(elsewhere.doors.begin(), elsewhere.doors.end(),
                    [&](Step step) { return space.isPointOfNoReturn(step.door) && leavesForGood(step); }))
        return false;
    // Keys that are yet to be found count only if making the move first leaves as many for the other doors.
    const bool costsNothing =
        move.to == graph.exit || (!elsewhere.has(move.to) && isRefunded(graph, player, move));
    return player.opened[move.door] || std::all_of(door.lock.begin(), door.lock.end(), [&](KeyCount some) {
               if (!graph.keys()[some.key].isSpent)
                   return true;
               space.budget().spend(2 * elsewhere.doors.size());
               int left = player.held[some.key];
               for (const Step step : elsewhere.doors)
                   left -= priceOf(graph, player, step, some.key);
               return left >= some.count ||
                      (costsNothing && fewestLeft(graph, player, elsewhere, some.key) >= some.count);
           });
}

} // namespace mortar
