
#include "libcore/verify/locks/shortest_walk.h"
#include "libcore/verify/locks/state_space.h"

#include <utility>

namespace mortar {
namespace {

/// For each room of a branch that is a dead end, the door into it; `none` for the others.
std::vector<int> doorsIntoDeadEnds(const LockGraph& graph) {
    std::vector<int> wayIn(graph.rooms(), none);
    for (int first = 0; first < graph.rooms(); ++first) {
        for (int room = first; room != graph.start && room != graph.exit && wayIn[room] == none;) {
            Steps open = graph.stepsFrom(room);
            std::erase_if(open, [&wayIn](Step step) { return wayIn[step.to] != none; });
            if (open.size() != 1)
                break;
            wayIn[std::exchange(room, open[0].to)] = open[0].door;
        }
    }
    return wayIn;
}

/// A lower bound on the further dead-end rooms that must be entered to have enough of a spent key. A door is
/// unavoidable if every walk to the exit passes it.
int roomsForSpentKey(const LockGraph& graph, Key key, const std::vector<int>& wayIn,
                     const std::vector<bool>& isUnavoidable) {
    int lacking = 0;
    for (std::size_t door = 0; door < isUnavoidable.size(); ++door)
        for (const KeyCount some : graph.doors()[door].lock)
            lacking += some.key == key && isUnavoidable[door] ? some.count : 0;
    int mostInRoom = 1;
    for (int room = 0; room < graph.rooms(); ++room) {
        for (const KeyCount found : graph.keysIn(room)) {
            if (found.key == key && (wayIn[room] == none || isUnavoidable[wayIn[room]]))
                lacking -= found.count;
            else if (found.key == key)
                mostInRoom = std::max(mostInRoom, found.count);
        }
    }
    return (std::max(0, lacking) + mostInRoom - 1) / mostInRoom;
}

} // namespace

int fewestDoorsToExit(const LockGraph& graph) {
    Budget budget(Budget::defaultLimit / 10);
    const StateSpace space(graph, budget);
    const Player player = graph.newPlayer();
    std::vector<bool> isUnavoidable(graph.doors().size());
    for (int door = 0; door < std::ssize(isUnavoidable) && !budget.isExhausted(); ++door)
        isUnavoidable[door] = !space.reachableFrom(player, door).has(graph.exit);
    const std::vector<int> wayIn = doorsIntoDeadEnds(graph);
    // One room may hold several kinds of key, so the bounds do not add up.
    int forSpentKeys = 0;
    for (Key key = 0; key < std::ssize(graph.keys()); ++key)
        if (graph.keys()[key].isSpent)
            forSpentKeys = std::max(forSpentKeys, roomsForSpentKey(graph, key, wayIn, isUnavoidable));
    // A dead-end room is left by the door that it was entered by.
    const auto entered = std::ranges::count_if(
        wayIn, [&isUnavoidable](int door) { return door != none && isUnavoidable[door]; });
    return space.distanceToExit(graph.start) + 2 * (static_cast<int>(entered) + forSpentKeys);
}

} // namespace mortar
