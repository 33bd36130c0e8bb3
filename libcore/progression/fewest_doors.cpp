#include "libcore/progression/fewest_doors.h"

#include "libcore/progression/scout.h"

#include <algorithm>
#include <utility>

namespace mortar {
namespace {

/// For each room of a branch that ends blindly, the door into it; `none` for the others.
std::vector<int> doorsIntoBlindRooms(const Maze& maze) {
    std::vector<int> wayIn(maze.rooms(), none);
    for (int first = 0; first < maze.rooms(); ++first) {
        for (int room = first; room != maze.start && room != maze.exit && wayIn[room] == none;) {
            Steps open = maze.stepsFrom(room);
            std::erase_if(open, [&wayIn](Step step) { return wayIn[step.to] != none; });
            if (open.size() != 1)
                break;
            wayIn[std::exchange(room, open[0].to)] = open[0].door;
        }
    }
    return wayIn;
}

/// The blind rooms that must be entered, beyond those whose door is needed anyway, to have enough of a key
/// that locks use up.
int roomsForSpentKey(const Maze& maze, Key key, const std::vector<int>& wayIn,
                     const std::vector<bool>& isNeeded) {
    int lacking = 0;
    for (std::size_t door = 0; door < isNeeded.size(); ++door)
        for (const KeyCount some : maze.doors()[door].lock)
            lacking += some.key == key && isNeeded[door] ? some.count : 0;
    int mostInRoom = 1;
    for (int room = 0; room < maze.rooms(); ++room) {
        for (const KeyCount gift : maze.giftsIn(room)) {
            if (gift.key == key && (wayIn[room] == none || isNeeded[wayIn[room]]))
                lacking -= gift.count;
            else if (gift.key == key)
                mostInRoom = std::max(mostInRoom, gift.count);
        }
    }
    return (std::max(0, lacking) + mostInRoom - 1) / mostInRoom;
}

} // namespace

int fewestDoorsToExit(const Maze& maze) {
    Budget budget(Budget::usualSteps / 10);
    const Scout scout(maze, budget);
    const Player player = maze.newPlayer();
    std::vector<bool> isNeeded(maze.doors().size());
    for (int door = 0; door < std::ssize(isNeeded) && !budget.isSpent(); ++door)
        isNeeded[door] = !scout.prospectOf(player, door).has(maze.exit);
    const std::vector<int> wayIn = doorsIntoBlindRooms(maze);
    int forSpentKeys = 0;
    for (Key key = 0; key < std::ssize(maze.keys()); ++key)
        if (maze.keys()[key].isSpent)
            forSpentKeys = std::max(forSpentKeys, roomsForSpentKey(maze, key, wayIn, isNeeded));
    // A blind room is left by the door that it was entered by.
    const auto entered = std::count_if(wayIn.begin(), wayIn.end(),
                                       [&isNeeded](int door) { return door != none && isNeeded[door]; });
    return scout.doorsToExit(maze.start) + 2 * (static_cast<int>(entered) + forSpentKeys);
}

} // namespace mortar
