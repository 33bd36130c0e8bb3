#include "libcore/check/checks.h"
#include "libcore/check/room_groups.h"
#include "libcore/progression/maze.h"

namespace mortar {

void checkLocks(const Recipe& recipe, Faults& faults) {
    using Kind = RecipeFault::Kind;
    const Maze maze = Maze::of(recipe);
    std::map<std::string_view, std::vector<int>> holders;
    for (int room = 0; room < std::ssize(recipe.rooms); ++room)
        if (!recipe.rooms[room].gives.empty())
            holders[recipe.rooms[room].gives].push_back(room);
    std::map<std::string_view, std::vector<int>> lockedBy;
    for (int link = 0; link < std::ssize(recipe.links); ++link)
        if (!recipe.links[link].lock.empty())
            lockedBy[recipe.links[link].lock].push_back(link);

    const Exploration whole = explore(maze);
    // A way round that has a lock of its own leaves this one something to guard.
    RoomGroups open(recipe);
    for (const Link& link : recipe.links)
        if (link.lock.empty() || link.lock == recipe.rooms[0].gives)
            open.join(link);
    for (const auto& [name, links] : lockedBy) {
        const Key key = maze.keys().named(name);

        for (const int index : links) {
            const Link& link = recipe.links[index];
            if (!holders.contains(name))
                faults.push_back({.kind = Kind::LockWithoutKey, .link = index});
            else if (!whole.inventory.opens(key) && (whole.reached[link.from] || whole.reached[link.to]))
                faults.push_back({.kind = Kind::KeyOutOfReach, .rooms = holders.at(name), .link = index});
            else if (open.areJoined(link.from, link.to))
                faults.push_back({.kind = Kind::IdleLock, .link = index});
        }
    }
    for (const auto& [name, rooms] : holders)
        if (!lockedBy.contains(name))
            faults.push_back({.kind = Kind::IdleKey, .rooms = rooms});
}

} // namespace mortar
