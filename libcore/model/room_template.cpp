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

void TemplateSet::setFillerPool(int pool) {
    fillerPool = pool;
    for (const RoomTemplate& filler : pools[pool])
        for (int entry = 0; entry < filler.socketCount(); ++entry)
            for (int exit = 0; exit < filler.socketCount(); ++exit)
                if (entry != exit)
                    passages_.emplace(filler.ports[entry], filler.ports[exit]);
}

Ports TemplateSet::portsOf(int pool, Sides sides) const {
    Ports found(ports());
    for (const RoomTemplate& member : pools[pool])
        for (const Port port : member.ports)
            found[port] = sides.contains(sideOf(port));
    return found;
}

std::vector<Ports> TemplateSet::entriesAlong(const Link& link, const Ports& ends) const {
    std::vector<Ports> entries(link.mostFillers + 1, ends);
    for (int laid = link.mostFillers - 1; laid >= 0; --laid) {
        if (laid < link.leastFillers)
            entries[laid].assign(ports(), false);
        for (const auto& [entry, exit] : passages_)
            entries[laid][entry] = entries[laid][entry] || entries[laid + 1][mateOf(exit)];
    }
    return entries;
}

} // namespace mortar
