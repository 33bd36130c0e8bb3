#include "libcore/model/movement.h"

#include "libcore/model/level_graph.h"

#include <set>
#include <utility>

namespace mortar {
namespace {

/// How far a player gets who never has one key, if no key is used up.
struct ProgressWithout {
    ProgressWithout(const LevelGraph& graph, const std::string& lacking) : rooms(graph.rooms.size()) {
        // A key that moves from room to room may lie anywhere.
        for (const RoomSpec& room : graph.rooms)
            missing.insert(room.gives.begin(), room.gives.end());
        for (const auto& key : graph.keys)
            if (!key.second.in.empty())
                missing.erase(key.first);
        missing.insert(lacking);
        const auto enter = [&](int room) {
            rooms[room] = true;
            for (const std::string& key : graph.rooms[room].gives)
                if (key != lacking)
                    missing.erase(key);
        };
        const auto isMissing = [this](const std::string& key) { return missing.contains(key); };
        enter(0);
        for (bool hasGrown = true; std::exchange(hasGrown, false);) {
            for (const Link& link : graph.links) {
                if (rooms[link.from] == rooms[link.to] || (rooms[link.to] && link.gate.way != Way::Both) ||
                    std::ranges::any_of(link.gate.keys(), isMissing))
                    continue;
                enter(rooms[link.from] ? link.to : link.from);
                hasGrown = true;
            }
        }
    }

    std::vector<bool> rooms;
    std::set<std::string> missing;
};

} // namespace

Movement Movement::usualFor(Viewpoint view) {
    return {view, view == Viewpoint::Side ? Gait{{1, 1}, 3, 4, true} : Gait()};
}

std::vector<Gait> Movement::gaits() const {
    std::vector<Gait> all{gait};
    for (const auto& ability : abilities)
        all.push_back(ability.second.appliedTo(gait));
    return all;
}

int Movement::gaitOf(const std::string& ability) const {
    const auto found = abilities.find(ability);
    return ability.empty()            ? 0
           : found == abilities.end() ? none
                                      : 1 + static_cast<int>(std::distance(abilities.begin(), found));
}

GaitSet Movement::gaitsOf(const Names& keys) const {
    GaitSet gaits = plainGait;
    for (const std::string& key : keys)
        gaits |= 1U << std::max(0, gaitOf(key));
    return gaits;
}

Names Movement::abilitiesOf(GaitSet gaits) const {
    Names names;
    for (const auto& ability : abilities)
        if (hasBit(gaits, gaitOf(ability.first)))
            names.push_back(ability.first);
    return names;
}

std::vector<GaitSet> gaitsSurelyHeld(const LevelGraph& graph, const Movement& movement) {
    std::vector<GaitSet> held(graph.rooms.size(), plainGait);
    if (movement.abilities.empty() || graph.rooms.empty())
        return held;
    const ProgressWithout withAll(graph, {});
    for (const auto& ability : movement.abilities) {
        const ProgressWithout without(graph, ability.first);
        for (std::size_t room = 0; room < held.size(); ++room)
            if (withAll.rooms[room] && !without.rooms[room])
                held[room] |= movement.gaitsOf({ability.first});
    }
    return held;
}

GaitSet gaitsWithout(const LevelGraph& graph, const Movement& movement, const std::string& ability) {
    const ProgressWithout without(graph, ability);
    return plainGait |
           (movement.allGaits() & ~movement.gaitsOf({without.missing.begin(), without.missing.end()}));
}

} // namespace mortar
