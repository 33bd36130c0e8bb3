#include "libcore/progression/one_way_doors.h"

#include <algorithm>

namespace mortar {
namespace {

/// Whether any player can take the step, whatever they hold or have opened.
bool isAlwaysOpen(const Maze& maze, Step step) {
    const Maze::Passage& door = maze.doors()[step.door];
    return door.lock.empty() && (door.way == Way::Both || step.to == door.to);
}

bool isEverOpen(const Maze& maze, Step step) {
    return maze.doors()[step.door].way != Way::Forward || step.to == maze.doors()[step.door].to;
}

/// The rooms from which open steps lead to one of `goals`, by a breadth-first search backwards.
std::vector<bool> roomsLeadingTo(const Maze& maze, std::vector<int> goals, bool (*isOpen)(const Maze&, Step),
                                 Budget& budget) {
    std::vector<bool> found(maze.rooms());
    for (const int room : goals)
        found[room] = true;
    for (std::size_t head = 0; head < goals.size(); ++head)
        for (const Step back : maze.stepsFrom(goals[head]))
            if (!found[back.to] && isOpen(maze, {back.door, goals[head]}))
                found[goals.emplace_back(back.to)] = true;
    budget.spend(4 * goals.size());
    return found;
}

} // namespace

std::vector<bool> findPointsOfNoReturn(const Maze& maze, Budget& budget) {
    std::vector<bool> found;
    for (const Maze::Passage& door : maze.doors())
        found.push_back(door.way == Way::Forward);
    if (maze.exit == none || std::find(found.begin(), found.end(), true) == found.end())
        return found;

    const std::vector<bool> needsNoKey = roomsLeadingTo(maze, {maze.exit}, isAlwaysOpen, budget);
    std::vector<int> doubtful;
    for (int room = 0; room < maze.rooms(); ++room)
        if (!needsNoKey[room])
            doubtful.push_back(room);
    const std::vector<bool> leadsToDoubt = roomsLeadingTo(maze, doubtful, isEverOpen, budget);
    for (std::size_t index = 0; index < found.size() && !budget.isSpent(); ++index) {
        const Maze::Passage& door = maze.doors()[index];
        found[index] = found[index] && leadsToDoubt[door.to] &&
                       !roomsLeadingTo(maze, {door.from}, isAlwaysOpen, budget)[door.to];
    }
    return found;
}

} // namespace mortar
