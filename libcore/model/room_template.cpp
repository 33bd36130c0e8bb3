#include "libcore/model/room_template.h"

namespace mortar {

RoomTemplate::RoomTemplate(Room prototype, std::vector<Rect> boxes, std::vector<Socket> doors)
    : room(std::move(prototype)), footprint(std::move(boxes)), sockets(std::move(doors)) {
    std::ranges::stable_sort(sockets, {}, &Socket::side);
    for (const Socket& socket : sockets)
        ++firstOnSide_[static_cast<std::size_t>(socket.side) + 1];
    std::partial_sum(firstOnSide_.begin(), firstOnSide_.end(), firstOnSide_.begin());
}

int RoomTemplate::socketsOn(Sides sides) const {
    return static_cast<int>(std::ranges::count_if(
        sockets, [sides](const Socket& socket) { return sides.contains(socket.side); }));
}

std::vector<int> RoomTemplate::openings() const {
    std::vector<int> all(sockets.size() + stairs.size());
    std::iota(all.begin(), all.begin() + socketCount(), 0);
    std::iota(all.begin() + socketCount(), all.end(), firstStairs);
    return all;
}

bool RoomTemplate::joins(int entry, int exit) const {
    if (landing != Landing::No &&
        (isStairs(entry) != (landing == Landing::FromStairs) || isStairs(entry) == isStairs(exit)))
        return false;
    return doorChoices.empty() ||
           std::ranges::any_of(doorChoices,
                               [both = bitOfSocket(entry) | bitOfSocket(exit)](const DoorRoles& choice) {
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

TemplateSet::TemplateSet(const LevelGraph& graph, std::span<const Room> keptRooms)
    : doorsOfSpec(graph.rooms.size()), stairsOfSpec(graph.rooms.size()) {
    for (const Room& room : keptRooms)
        floorOfSpec.push_back(room.floor);
    floorOfSpec = floorsOf(graph, floorOfSpec);
    for (const Link& link : graph.links) {
        const CorridorSpec* corridor = graph.corridorOf(link);
        const Range count =
            fillersOfLink
                .emplace_back(corridor == nullptr ? LinkFillers{{link.fewestFillers(), link.mostFillers}}
                                                  : LinkFillers{{1, 1}, {0}, {0}, *corridor, link.rise != 0})
                .count;
        doorsOfSpec[link.from] += link.rise == 0 || count.least > 0 ? 1 : 0;
        stairsOfSpec[link.from] += link.rise != 0 && count.most == 0 ? 1 : 0;
        ++(link.rise == 0 ? doorsOfSpec : stairsOfSpec)[link.to];
    }
    if (graph.hasStairs()) {
        stairsPort_ = 0;
        types_.emplace_back(0, "");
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

RoomTemplate TemplateSet::corridorTemplate(const Route& route, PrefabId beside,
                                           std::array<Port, 2> ends) const {
    const Rect bounds = route.bounds();
    Room room{.box = Rect::of(bounds.size()),
              .prefab = corridorStylePrefabs.contains(beside) ? corridorStylePrefabs.at(beside) : beside};
    room.corridor = {std::make_shared<const Corridor>(corridorAlong(route, corridorStyle))};
    if (prefabsWithFootholds.contains(room.prefab) &&
        includes(room.corridor->ground.cells(), corridorStyle.footholds))
        room.prefab = prefabsWithFootholds.at(room.prefab);
    RoomTemplate made(room, route.footprint, room.corridor->sockets);
    for (Rect& box : made.footprint)
        box = box.moved(-bounds.origin());
    for (const Socket& socket : made.sockets)
        made.ports.push_back(
            ends[!route.ends[0].isStairs && socket.liesAt(room.corridor->sockets[0]) ? 0 : 1]);
    for (const Socket& end : route.ends)
        if (end.isStairs)
            made.stairs.push_back(end.cell - bounds.origin());
    return made;
}

std::set<int> TemplateSet::fillerPools() const {
    std::set<int> found{fillerPool};
    for (const LinkFillers& link : fillersOfLink) {
        found.insert(link.forward.begin(), link.forward.end());
        found.insert(link.backward.begin(), link.backward.end());
    }
    return found;
}

void TemplateSet::findPassages() {
    for (const int pool : fillerPools()) {
        std::set<std::pair<Port, Port>>& passages = passages_[pool];
        for (const RoomTemplate& filler : pools[pool]) {
            const std::vector<int> openings = filler.openings();
            for (const int entry : openings)
                for (const int exit : openings)
                    if (entry != exit && filler.joins(entry, exit))
                        passages.emplace(portOf(filler, entry), portOf(filler, exit));
        }
    }
}

Ports TemplateSet::portsOf(int pool, Sides sides) const {
    Ports found(ports());
    for (const RoomTemplate& member : pools[pool])
        for (const Port port : member.ports)
            found[port] = sides.contains(sideOf(port));
    return found;
}

Ports TemplateSet::portsAtEnd(const LevelGraph& graph, LinkStep step) const {
    if (!endsWithStairs(graph, step))
        return portsOf(poolOfSpec[step.end(graph)], step.sidesAtEnd(graph));
    Ports stairs(ports());
    stairs[stairsPort_] = true;
    return stairs;
}

std::vector<Ports> TemplateSet::entriesAlong(LinkStep step, const Ports& ends) const {
    const Range count = fillersOfLink[step.link].count;
    std::vector<Ports> entries(count.most + 1, ends);
    if (fillersOfLink[step.link].corridor) {
        // It joins any two sockets of one kind. A link's stairs are in its corridor.
        for (Port end = 0; end < ports(); ++end)
            entries[1][end] = ends[end] && corridorStyle.mayEndAt(socketOf(end));
        for (Port entry = 0; entry < ports(); ++entry) {
            entries[0][entry] = false;
            for (Port end = 0; end < ports(); ++end)
                if (entries[1][end] && corridorStyle.mayEndAt(socketOf(entry)) &&
                    isStairsPort(entry) == (step.backwards && fillersOfLink[step.link].hasStairs) &&
                    (isStairsPort(entry) || isStairsPort(end) || socketOf(entry).kind == socketOf(end).kind))
                    entries[0][entry] = true;
        }
        return entries;
    }
    for (int laid = count.most - 1; laid >= 0; --laid) {
        if (laid < count.least)
            entries[laid].assign(ports(), false);
        for (const auto& [entry, exit] : passages_.at(fillerPoolOf(step, laid)))
            entries[laid][entry] = entries[laid][entry] || entries[laid + 1][after(exit)];
    }
    return entries;
}

} // namespace mortar
