#include "libcore/edit/link_chains.h"

namespace mortar {

LinkChains::LinkChains(const Layout& layout)
    : doors(layout.doors), firstLoose(sizeOf(doors)), roomOfSpec(layout.graph->rooms.size(), none) {
    doors.insert(doors.end(), layout.looseDoors.begin(), layout.looseDoors.end());
    isChained.resize(doors.size());
    std::vector<std::vector<int>> doorsOfRoom(layout.rooms.size());
    for (int door = 0; door < std::ssize(doors); ++door)
        for (const int room : {doors[door].from, doors[door].to})
            doorsOfRoom[room].push_back(door);
    for (int room = 0; room < std::ssize(layout.rooms); ++room)
        if (layout.rooms[room].spec != none)
            roomOfSpec[layout.rooms[room].spec] = room;

    // Through fillers, and into no named room but the goal.
    const auto follow = [&](int link, int room, int goal, int Door::*near, int Door::*far) {
        std::vector<int> passed;
        while (room != none && (passed.empty() || room != goal)) {
            const auto next = std::ranges::find_if(doorsOfRoom[room], [&](int door) {
                const Door& way = doors[door];
                return !isChained[door] && way.link == link && way.*near == room &&
                       (way.*far == goal || layout.rooms[way.*far].spec == none);
            });
            if (next == doorsOfRoom[room].end())
                break;
            isChained[passed.emplace_back(*next)] = true;
            room = doors[*next].*far;
        }
        return passed;
    };
    for (int link = 0; link < std::ssize(layout.graph->links); ++link) {
        const int from = roomOfSpec[layout.graph->links[link].from];
        const int to = roomOfSpec[layout.graph->links[link].to];
        Chain& chain = ofLink.emplace_back(Chain{follow(link, from, to, &Door::from, &Door::to)});
        chain.isWhole = !chain.head.empty() && doors[chain.head.back()].to == to;
        if (!chain.isWhole)
            chain.tail = follow(link, to, from, &Door::to, &Door::from);
        std::ranges::reverse(chain.tail);
    }
}

} // namespace mortar
