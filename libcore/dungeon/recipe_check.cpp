#include "libcore/dungeon/recipe_check.h"

#include "libcore/base/limits.h"

#include <boost/pending/disjoint_sets.hpp>

#include <set>

namespace mortar {
namespace {

using Kind = RecipeFault::Kind;
using RoomGroups = boost::disjoint_sets_with_storage<>;

bool areJoined(RoomGroups& groups, std::size_t one, std::size_t other) {
    return groups.find_set(one) == groups.find_set(other);
}

void checkLinks(const Recipe& recipe, std::vector<RecipeFault>& faults) {
    RoomGroups groups(recipe.rooms.size());
    for (int index = 0; index < std::ssize(recipe.links); ++index) {
        const Link& link = recipe.links[index];
        if (areJoined(groups, link.from, link.to))
            faults.push_back({.kind = Kind::Cycle, .link = index});
        groups.union_set<std::size_t>(link.from, link.to);
    }
    RecipeFault cutOff{.kind = Kind::CutOff};
    for (int room = 0; room < std::ssize(recipe.rooms); ++room)
        if (!areJoined(groups, 0, room))
            cutOff.rooms.push_back(room);
    if (!cutOff.rooms.empty())
        faults.push_back(cutOff);
}

void checkDoorCounts(const Recipe& recipe, std::vector<RecipeFault>& faults) {
    std::vector<int> doors(recipe.rooms.size());
    for (const Link& link : recipe.links) {
        ++doors[link.from];
        ++doors[link.to];
    }
    // A 2x1 filler has six edges, and so has an L, whose bricks take two of eight.
    constexpr Size roomiestFiller{2, 1};
    for (int room = 0; room < std::ssize(recipe.rooms); ++room) {
        const Size size = recipe.rooms[room].size.value_or(roomiestFiller);
        if (const int edges = 2 * (size.width + size.height); doors[room] > edges)
            faults.push_back(
                {.kind = Kind::TooManyDoors, .rooms = {room}, .doors = doors[room], .edges = edges});
    }
}

/// Joins the rooms that a player can walk between, and returns the keys collected on the way.
std::set<std::string_view> explore(const Recipe& recipe, RoomGroups& reached) {
    // The empty name is the "key" of every link without a lock.
    std::set<std::string_view> keys{""};
    for (std::size_t known = 0; known < keys.size();) {
        known = keys.size();
        for (const Link& link : recipe.links)
            if (!areJoined(reached, link.from, link.to) && keys.contains(link.lock))
                reached.union_set<std::size_t>(link.from, link.to);
        for (std::size_t room = 0; room < recipe.rooms.size(); ++room)
            if (areJoined(reached, 0, room))
                keys.insert(recipe.rooms[room].gives);
    }
    return keys;
}

void checkLocks(const Recipe& recipe, std::vector<RecipeFault>& faults) {
    RoomGroups reached(recipe.rooms.size());
    const std::set<std::string_view> keys = explore(recipe, reached);
    for (int index = 0; index < std::ssize(recipe.links); ++index) {
        const Link& link = recipe.links[index];
        if (keys.contains(link.lock))
            continue;
        std::vector<int> holders;
        for (int room = 0; room < std::ssize(recipe.rooms); ++room)
            if (recipe.rooms[room].gives == link.lock)
                holders.push_back(room);
        if (holders.empty())
            faults.push_back({.kind = Kind::LockWithoutKey, .link = index});
        else if (areJoined(reached, 0, link.from) || areJoined(reached, 0, link.to))
            faults.push_back({.kind = Kind::KeyOutOfReach, .rooms = holders, .link = index});
    }
}

} // namespace

std::vector<RecipeFault> checkRecipe(const Recipe& recipe) {
    std::vector<RecipeFault> faults;
    if (recipe.mostRooms() > limits::rooms)
        return {{.kind = Kind::TooManyRooms}};
    checkLinks(recipe, faults);
    checkDoorCounts(recipe, faults);
    checkLocks(recipe, faults);
    return faults;
}

} // namespace mortar
