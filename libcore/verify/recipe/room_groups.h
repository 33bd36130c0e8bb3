#pragma once

#include "libcore/recipe/recipe.h"

#include <boost/pending/disjoint_sets.hpp>

namespace mortar {

/// A recipe's rooms, in groups that grow as links are added.
class RoomGroups {
public:
    explicit RoomGroups(const Recipe& recipe) : sets_(recipe.rooms.size()) {}

    void join(const Link& link) { sets_.union_set<std::size_t>(link.from, link.to); }
    bool areJoined(std::size_t one, std::size_t other) {
        return sets_.find_set(one) == sets_.find_set(other);
    }
    bool reachesStart(std::size_t room) { return areJoined(0, room); }

private:
    boost::disjoint_sets_with_storage<> sets_;
};

} // namespace mortar
