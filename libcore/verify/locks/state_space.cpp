// Problem: a state of the game is a room, the keys in hand, the rooms emptied and the doors opened. There are
// far too many to visit.
//
// Method: two abstractions, which both searches use. A step is neutral if it changes nothing but the player's
// room. States between which neutral steps lead both ways have the same future, so they are one node, a
// `FreeRegion`, and the searches branch only on the steps that leave it or change the state, which are called
// moves. And a `ReachableSet` is a relaxation of the game in which no key is used up. It holds all that the
// player could ever reach, so a search may stop if the exit is outside the set. `fingerprint` ignores
// everything outside it, which makes many states equal.
//
// Each is one breadth-first search, and so takes time in proportion to the rooms and doors. That is charged
// to the budget.

#include "libcore/verify/locks/state_space.h"

#include "libcore/verify/locks/searches.h"

namespace mortar {

StateSpace::StateSpace(const LockGraph& graph, Budget& budget)
    : graph_(graph), budget_(budget), distanceToExit_(graph.rooms(), INT_MAX),
      riskyOneWayDoors_(findRiskyOneWayDoors(graph, budget)) {
    std::vector<int> queue;
    if (graph.exit != none)
        distanceToExit_[queue.emplace_back(graph.exit)] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head)
        for (const Step step : graph.stepsFrom(queue[head]))
            if (distanceToExit_[step.to] == INT_MAX) {
                distanceToExit_[step.to] = distanceToExit_[queue[head]] + 1;
                queue.push_back(step.to);
            }
}

bool StateSpace::isNeutral(const Player& player, Step step) const {
    return step.to != graph_.exit && graph_.barrier(player, step) == Barrier::None &&
           !graph_.changes(player, step);
}

std::vector<int> StateSpace::neutralSearch(const Player& player, Steps& wayIn) const {
    wayIn.assign(graph_.rooms(), {});
    wayIn[player.room].to = player.room;
    std::vector<int> rooms{player.room};
    for (std::size_t head = 0; head < rooms.size(); ++head) {
        budget_.spend(2 * graph_.stepsFrom(rooms[head]).size());
        for (const Step step : graph_.stepsFrom(rooms[head]))
            if (wayIn[step.to].to == none && isNeutral(player, step))
                wayIn[rooms.emplace_back(step.to)] = step;
    }
    budget_.spend(wayIn.size() / 4 + 50);
    return rooms;
}

FreeRegion StateSpace::freeRegionOf(const Player& player) const {
    Steps wayIn;
    const std::vector<int> ahead = neutralSearch(player, wayIn);
    FreeRegion region{std::vector<bool>(graph_.rooms()), player.room};
    region.contains[player.room] = true;
    for (std::vector front{player.room}; !front.empty();) {
        const int room = front.back();
        front.pop_back();
        region.lowestRoom = std::min(region.lowestRoom, room);
        for (const Step step : graph_.stepsFrom(room))
            if (wayIn[step.to].to != none && !region.contains[step.to] &&
                isNeutral(player, {step.door, room}))
                region.contains[front.emplace_back(step.to)] = true;
    }
    for (const int room : ahead)
        for (const Step step : graph_.stepsFrom(room))
            if (region.contains[room] && graph_.barrier(player, step) == Barrier::None &&
                (!region.contains[step.to] || graph_.changes(player, step)))
                region.moves.push_back(step);
    return region;
}

ReachableSet StateSpace::reachableFrom(const Player& player, int avoided) const {
    ReachableSet found{{player.room}, std::vector<int>(graph_.rooms(), none), {}, player.held};
    found.placeOf[player.room] = 0;
    std::vector<bool> isPassed(graph_.doors().size());
    std::vector<Steps> waitingFor(graph_.keys().size());
    Steps queue = player.room == graph_.exit ? Steps() : graph_.stepsFrom(player.room);
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Step step = queue[head];
        if (step.door == avoided || isPassed[step.door] || graph_.isWrongWay(player, step))
            continue;
        const KeyCounts& lock = graph_.doors()[step.door].lock;
        if (const auto lacking = std::ranges::find_if(
                lock, [&found](KeyCount some) { return found.keys[some.key] < some.count; });
            lacking != lock.end() && !player.opened[step.door]) {
            waitingFor[lacking->key].push_back(step);
            continue;
        }
        isPassed[found.doors.emplace_back(step).door] = true;
        if (found.has(step.to))
            continue;
        found.placeOf[step.to] = sizeOf(found.rooms);
        if (found.rooms.emplace_back(step.to) == graph_.exit)
            continue;
        queue.insert(queue.end(), graph_.stepsFrom(step.to).begin(), graph_.stepsFrom(step.to).end());
        for (const auto [key, count] : graph_.keysIn(step.to)) {
            found.keys[key] += player.taken[step.to] ? 0 : count;
            queue.insert(queue.end(), waitingFor[key].begin(), waitingFor[key].end());
            waitingFor[key].clear();
        }
    }
    budget_.spend(2 * queue.size() + found.placeOf.size() / 4 + found.keys.size() + 50);
    return found;
}

std::optional<Steps> StateSpace::neutralPath(const Player& player, int room) const {
    Steps wayIn;
    neutralSearch(player, wayIn);
    if (wayIn[room].to == none)
        return std::nullopt;
    Steps way;
    for (; room != player.room; room = graph_.startOf(way.back()))
        way.push_back(wayIn[room]);
    std::ranges::reverse(way);
    return way;
}

std::string StateSpace::fingerprint(const Player& player, const FreeRegion& region,
                                    const ReachableSet& reachable) const {
    std::string print((graph_.rooms() + graph_.doors().size()) / 8 + 1, 0);
    const auto mark = [&print](int bit) {
        print[bit / 8] = static_cast<char>(print[bit / 8] | 1 << bit % 8);
    };
    for (const int room : reachable.rooms)
        if (graph_.hasUsefulKey(player, room))
            mark(room);
    // A key counts only while some lock for it can still be met.
    std::vector<bool> matters(player.held.size());
    for (const Step step : reachable.doors) {
        if (player.opened[step.door])
            mark(graph_.rooms() + step.door);
        else
            for (const KeyCount some : graph_.doors()[step.door].lock)
                matters[some.key] = true;
    }
    print += std::to_string(region.lowestRoom);
    for (std::size_t key = 0; key < player.held.size(); ++key) {
        const LockGraph::KeyKind& kind = graph_.keys()[key];
        print += ' ';
        if (matters[key])
            print +=
                std::to_string(kind.isSpent ? player.held[key] : std::min(player.held[key], kind.needed));
    }
    budget_.spend(2 * print.size() + 100);
    return print;
}

std::vector<bool> keylessDeadEnds(const LockGraph& graph, bool onlyPlain) {
    std::vector<bool> isKeyless(graph.rooms());
    std::vector<int> doors;
    std::vector<int> front;
    for (int room = 0; room < graph.rooms(); ++room)
        if (doors.emplace_back(graph.stepsFrom(room).size()) == 1)
            front.push_back(room);
    while (!front.empty()) {
        const int room = front.back();
        front.pop_back();
        if (room == graph.start || room == graph.exit || !graph.keysIn(room).empty())
            continue;
        for (const Step step : graph.stepsFrom(room)) {
            const LockGraph::Passage& door = graph.doors()[step.door];
            if (isKeyless[step.to] || (onlyPlain && (door.spendsKeys || door.way == Way::Forward)))
                continue;
            isKeyless[room] = true;
            if (--doors[step.to] == 1)
                front.push_back(step.to);
        }
    }
    return isKeyless;
}

} // namespace mortar
