#include "libcore/check/checks.h"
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
    for (const auto& [name, links] : lockedBy) {
        const Key key = maze.keys().named(name);
        // Exploring again for each of a thousand keys would take seconds, and gives only warnings.
        constexpr int mostKeysExplored = 100;
        const Exploration without = maze.keys().count() <= mostKeysExplored
                                        ? explore(maze, key)
                                        : Exploration{std::vector<bool>(recipe.rooms.size())};
        for (const int index : links) {
            const Link& link = recipe.links[index];
            if (!holders.contains(name))
                faults.push_back({.kind = Kind::LockWithoutKey, .link = index});
            else if (!whole.inventory.opens(key) && (whole.reached[link.from] || whole.reached[link.to]))
                faults.push_back({.kind = Kind::KeyOutOfReach, .rooms = holders.at(name), .link = index});
            else if (holders.at(name)[0] == 0 || (without.reached[link.from] && without.reached[link.to]))
                faults.push_back({.kind = Kind::IdleLock, .link = index});
        }
    }
    for (const auto& [name, rooms] : holders)
        if (!lockedBy.contains(name))
            faults.push_back({.kind = Kind::IdleKey, .rooms = rooms});
}

} // namespace mortar
