#include "libcore/model/level_graph.h"

#include <set>

namespace mortar {

bool LevelGraph::hasMovingKeys() const {
    return std::ranges::any_of(keys, [](const auto& key) { return !key.second.in.empty(); });
}

int LevelGraph::mostRooms() const {
    auto count = sizeOf(rooms);
    for (const Link& link : links)
        count += fillersOf(link).most;
    return count;
}

std::vector<std::vector<LinkStep>> stepsFromEachRoom(const LevelGraph& graph) {
    std::vector<std::vector<LinkStep>> steps(graph.rooms.size());
    for (int link = 0; link < std::ssize(graph.links); ++link) {
        steps[graph.links[link].from].push_back({link, false});
        steps[graph.links[link].to].push_back({link, true});
    }
    return steps;
}

Names roomNames(const LevelGraph& graph) {
    Names names;
    for (const RoomSpec& room : graph.rooms)
        names.push_back(room.name);
    return names;
}

Names keyNames(const LevelGraph& graph) {
    std::set<std::string> names;
    for (const RoomSpec& room : graph.rooms)
        names.insert(room.gives.begin(), room.gives.end());
    for (const Link& link : graph.links)
        for (const std::string& key : link.gate.keys())
            names.insert(key);
    for (const auto& key : graph.keys)
        names.insert(key.first);
    return {names.begin(), names.end()};
}

bool LevelGraph::allowsFillers() const {
    return std::ranges::any_of(
        links, [this](const Link& link) { return link.mostFillers > 0 && corridorOf(link) == nullptr; });
}

bool LevelGraph::hasCorridors() const {
    return std::ranges::any_of(links, [this](const Link& link) { return corridorOf(link) != nullptr; });
}

} // namespace mortar
