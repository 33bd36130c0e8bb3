#include "libcore/model/room_template.h"

namespace mortar {

RoomTemplate::RoomTemplate(const Room& prototype, std::vector<Rect> boxes, std::vector<Socket> doors)
    : room(prototype), footprint(std::move(boxes)), sockets(std::move(doors)) {
    std::ranges::stable_sort(sockets, {}, &Socket::side);
    for (const Socket& socket : sockets)
        ++firstOnSide_[static_cast<std::size_t>(socket.side) + 1];
    std::partial_sum(firstOnSide_.begin(), firstOnSide_.end(), firstOnSide_.begin());
}

int RoomTemplate::socketsOn(Sides sides) const {
    return static_cast<int>(std::ranges::count_if(
        sockets, [sides](const Socket& socket) { return sides.contains(socket.side); }));
}

bool RoomTemplate::joins(int one, int other) const {
    return doorChoices.empty() ||
           std::ranges::any_of(doorChoices, [both = 1U << one | 1U << other](const DoorRoles& choice) {
               return (choice.sockets() & both) == both;
           });
}

Room RoomTemplate::roomAt(Point origin, int spec, int link) const {
    Room placed = room;
    placed.box = room.box.moved(origin);
    placed.spec = spec;
    placed.link = link;
    return placed;
}

TemplateSet::TemplateSet(const LevelGraph& graph) : doorsOfSpec(graph.rooms.size()) {
    for (const Link& link : graph.links) {
        ++doorsOfSpec[link.from];
        ++doorsOfSpec[link.to];
    }
}

const RoomTemplate& TemplateSet::add(RoomTemplate made) {
    for (const Socket& socket : made.sockets) {
        const std::pair type(socket.width, socket.kind);
        const auto index = static_cast<int>(std::ranges::find(types_, type) - types_.begin());
        if (index == std::ssize(types_))
            types_.push_back(type);
        made.ports.push_back(4 * index + static_cast<int>(socket.side));
    }
    return all.emplace_back(std::move(made));
}

std::set<int> TemplateSet::fillerPools() const {
    std::set<int> found{fillerPool};
    for (const auto& [first, rest] : poolsOfLink)
        found.insert({first, rest});
    return found;
}

void TemplateSet::findPassages() {
    for (const int pool : fillerPools()) {
        std::set<std::pair<Port, Port>>& passages = passages_[pool];
        for (const RoomTemplate& filler : pools[pool])
            for (int entry = 0; entry < filler.socketCount(); ++entry)
                for (int exit = 0; exit < filler.socketCount(); ++exit)
                    if (entry != exit && filler.joins(entry, exit))
                        passages.emplace(filler.ports[entry], filler.ports[exit]);
    }
}

Ports TemplateSet::portsOf(int pool, Sides sides) const {
    Ports found(ports());
    for (const RoomTemplate& member : pools[pool])
        for (const Port port : member.ports)
            found[port] = sides.contains(sideOf(port));
    return found;
}

std::vector<Ports> TemplateSet::entriesAlong(const LevelGraph& graph, int link, const Ports& ends) const {
    const Link& given = graph.links[link];
    std::vector<Ports> entries(given.mostFillers + 1, ends);
    for (int laid = given.mostFillers - 1; laid >= 0; --laid) {
        if (laid < std::max(given.leastFillers, given.gate.ability.empty() ? 0 : 1))
            entries[laid].assign(ports(), false);
        for (const auto& [entry, exit] : passages_.at(fillerPoolOf(link, laid)))
            entries[laid][entry] = entries[laid][entry] || entries[laid + 1][mateOf(exit)];
    }
    return entries;
}

} // namespace mortar
