#include "libcore/progression/critical_walk.h"

namespace mortar {
namespace {

constexpr int mostKeysSearched = 10;

/// From where a search began, which has itself as `previous`, to `end`.
std::vector<int> wayTo(int end, const std::vector<int>& previous) {
    std::vector<int> way{end};
    while (previous[way.back()] != way.back())
        way.push_back(previous[way.back()]);
    std::reverse(way.begin(), way.end());
    return way;
}

/// A breadth-first search over states of (room, keys held).
std::vector<int> shortestWalk(const Maze& maze, int exit) {
    using Held = KeyRing<mostKeysSearched>;
    const int keys = maze.keys().count();
    const auto enter = [&](int room, Held held) {
        held.take(maze.giftIn(room));
        return room << keys | static_cast<int>(held.number());
    };
    std::vector<int> previous(maze.rooms() << keys, none);
    std::vector<int> queue{enter(0, {})};
    previous[queue[0]] = queue[0];
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const int state = queue[head];
        if (state >> keys == exit) {
            std::vector<int> walk = wayTo(state, previous);
            for (int& step : walk)
                step >>= keys;
            return walk;
        }
        const Held held(state % (1 << keys));
        for (const Maze::Passage passage : maze.passagesFrom(state >> keys)) {
            if (const int next = enter(passage.to, held);
                held.opens(passage.lock) && previous[next] == none) {
                previous[next] = state;
                queue.push_back(next);
            }
        }
    }
    return {};
}

/// The way to the exit if it is open, or else to the nearest new key; among equals, the one in the first
/// room.
std::vector<int> wayOn(const Maze& maze, const Inventory& inventory, int from, int exit) {
    std::vector<int> previous(maze.rooms(), none);
    std::vector<int> distance(maze.rooms());
    previous[from] = from;
    int goal = none;
    std::vector<int> queue{from};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const int room = queue[head];
        if (inventory.wants(maze.giftIn(room)) &&
            (goal == none || (distance[room] == distance[goal] && room < goal)))
            goal = room;
        for (const Maze::Passage passage : maze.passagesFrom(room)) {
            if (inventory.opens(passage.lock) && previous[passage.to] == none) {
                previous[queue.emplace_back(passage.to)] = room;
                distance[passage.to] = distance[room] + 1;
            }
        }
    }
    goal = previous[exit] == none ? goal : exit;
    return goal == none ? std::vector<int>() : wayTo(goal, previous);
}

std::vector<int> greedyWalk(const Maze& maze, int exit) {
    Inventory inventory;
    std::vector<int> walk{0};
    while (walk.back() != exit) {
        inventory.take(maze.giftIn(walk.back()));
        const std::vector<int> way = wayOn(maze, inventory, walk.back(), exit);
        if (way.empty())
            return {};
        walk.insert(walk.end(), way.begin() + 1, way.end());
    }
    return walk;
}

} // namespace

std::vector<int> criticalWalk(const Maze& maze, int exit) {
    return findsShortestWalk(maze.keys()) ? shortestWalk(maze, exit) : greedyWalk(maze, exit);
}

bool findsShortestWalk(const Keys& keys) {
    return keys.count() <= mostKeysSearched;
}

} // namespace mortar
