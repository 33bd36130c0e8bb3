#include "libcore/progression/maze.h"

namespace mortar {

Maze Maze::of(const Recipe& recipe) {
    Maze maze{Keys(recipe)};
    for (const RoomSpec& room : recipe.rooms)
        maze.addRoom(room.gives);
    for (const Link& link : recipe.links)
        maze.addDoor(link.from, link.to, link.lock);
    return maze;
}

void Maze::addRoom(std::string_view gift) {
    rooms_.push_back({keys_.named(gift)});
}

void Maze::addDoor(int from, int to, std::string_view lock) {
    const Key key = keys_.named(lock);
    rooms_[from].passages.push_back({to, key});
    rooms_[to].passages.push_back({from, key});
}

Exploration explore(const Maze& maze, Key lost) {
    Exploration found{std::vector<bool>(maze.rooms())};
    std::vector<std::vector<int>> behindLock(maze.keys().count());
    for (std::vector<int> front{0}; !front.empty();) {
        const int room = front.back();
        front.pop_back();
        if (found.reached[room])
            continue;
        found.reached[room] = true;
        if (const Key gift = maze.giftIn(room); gift != lost && found.inventory.wants(gift)) {
            found.inventory.take(gift);
            front.insert(front.end(), behindLock[gift].begin(), behindLock[gift].end());
        }
        for (const Maze::Passage passage : maze.passagesFrom(room))
            (found.inventory.opens(passage.lock) ? front : behindLock[passage.lock]).push_back(passage.to);
    }
    return found;
}

} // namespace mortar
