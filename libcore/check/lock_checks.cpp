#include "libcore/check/checks.h"
#include "libcore/planners/link_order.h"

namespace mortar {
namespace {

struct Exploration {
    std::vector<bool> reached;
    std::set<std::string_view> keys;
};

/// Where a player gets who picks up every key but `lost`.
Exploration explore(const Recipe& recipe, const std::vector<std::vector<LinkStep>>& stepsFrom,
                    std::string_view lost) {
    // The empty name is the "key" of every link without a lock.
    Exploration found{std::vector<bool>(recipe.rooms.size()), {std::string_view()}};
    std::map<std::string_view, std::vector<int>> behindLock;
    for (std::vector<int> front{0}; !front.empty();) {
        const int room = front.back();
        front.pop_back();
        if (found.reached[room])
            continue;
        found.reached[room] = true;
        if (const std::string& key = recipe.rooms[room].gives; key != lost && found.keys.insert(key).second)
            front.insert(front.end(), behindLock[key].begin(), behindLock[key].end());
        for (const LinkStep step : stepsFrom[room]) {
            const std::string& lock = recipe.links[step.link].lock;
            (found.keys.contains(lock) ? front : behindLock[lock]).push_back(step.end(recipe));
        }
    }
    return found;
}

} // namespace

void checkLocks(const Recipe& recipe, Faults& faults) {
    using Kind = RecipeFault::Kind;
    const std::vector<std::vector<LinkStep>> stepsFrom = stepsFromEachRoom(recipe);
    std::map<std::string_view, std::vector<int>> holders;
    for (int room = 0; room < std::ssize(recipe.rooms); ++room)
        if (!recipe.rooms[room].gives.empty())
            holders[recipe.rooms[room].gives].push_back(room);
    std::map<std::string_view, std::vector<int>> lockedBy;
    for (int link = 0; link < std::ssize(recipe.links); ++link)
        if (!recipe.links[link].lock.empty())
            lockedBy[recipe.links[link].lock].push_back(link);

    const Exploration whole = explore(recipe, stepsFrom, {});
    for (const auto& [key, links] : lockedBy) {
        // Exploring again for each of a thousand keys would take seconds, and gives only warnings.
        constexpr std::size_t mostKeysExplored = 100;
        const Exploration without = lockedBy.size() <= mostKeysExplored
                                        ? explore(recipe, stepsFrom, key)
                                        : Exploration{std::vector<bool>(recipe.rooms.size())};
        for (const int index : links) {
            const Link& link = recipe.links[index];
            if (!holders.contains(key))
                faults.push_back({.kind = Kind::LockWithoutKey, .link = index});
            else if (!whole.keys.contains(key) && (whole.reached[link.from] || whole.reached[link.to]))
                faults.push_back({.kind = Kind::KeyOutOfReach, .rooms = holders.at(key), .link = index});
            else if (holders.at(key)[0] == 0 || (without.reached[link.from] && without.reached[link.to]))
                faults.push_back({.kind = Kind::IdleLock, .link = index});
        }
    }
    for (const auto& [key, rooms] : holders)
        if (!lockedBy.contains(key))
            faults.push_back({.kind = Kind::IdleKey, .rooms = rooms});
}

} // namespace mortar
