#include "libcore/edit/rerouting.h"

#include "libcore/edit/room_edits.h"
#include "libcore/layout/backtrack/sockets/corridor_router.h"
#include "libcore/rooms/sources/ground.h"

namespace mortar {
namespace {

/// Of the room at the other end of a corridor's door.
Socket endAt(const Layout& layout, Door door, int corridor) {
    if (door.from == corridor)
        door.reverse();
    if (door.isStairs())
        return {.cell = door.cell + layout.floors.offsetOf(layout.rooms[corridor].floor), .isStairs = true};
    Socket end{door.side, door.cell, door.width};
    for (const Socket& socket : socketsOf(layout, layout.rooms[door.from]))
        end.kind = socket.liesAt(end) ? socket.kind : end.kind;
    return end;
}

std::vector<BoxIndex::Entry> obstaclesFor(const Draft& draft, int corridor, const Rect& area) {
    std::vector<BoxIndex::Entry> obstacles;
    for (int id = 0; id < std::ssize(draft.rooms); ++id)
        if (const Room& room = draft.layout.rooms[id];
            id != corridor && room.floor == draft.layout.rooms[corridor].floor && room.box.overlaps(area))
            for (const Rect& box : footprintOf(room.orientation.of(draft.recipe.groundOf(room))))
                obstacles.push_back({box.moved(room.box.origin()), id});
    return obstacles;
}

} // namespace

std::vector<CorridorToReroute> corridorsToReroute(const Layout& layout, const RoomSet& rooms, Point by) {
    std::map<int, CorridorToReroute> found;
    std::map<int, int> movingEnds;
    for (int index = 0; index < std::ssize(layout.doors); ++index) {
        const Door& door = layout.doors[index];
        const int corridor = layout.rooms[door.to].corridor ? door.to : door.from;
        if (!layout.rooms[corridor].corridor || door.link == none)
            continue;
        const std::size_t end = corridor == door.to ? 0 : 1;
        const bool moves = rooms.contains(door.from + door.to - corridor);
        CorridorToReroute& loose = found.try_emplace(corridor, CorridorToReroute{corridor}).first->second;
        loose.doors[end] = index;
        loose.ends[end] = endAt(layout, door, corridor);
        loose.ends[end].cell = loose.ends[end].cell + (moves ? by : Point());
        movingEnds[corridor] += moves ? 1 : 0;
    }
    std::vector<CorridorToReroute> all;
    for (const auto& [corridor, loose] : found)
        if (!includes(loose.doors, none) && movingEnds[corridor] > 0 &&
            (movingEnds[corridor] == 1 || !rooms.contains(corridor)))
            all.push_back(loose);
    return all;
}

void reroute(Draft& draft, const std::vector<CorridorToReroute>& corridors) {
    if (corridors.empty())
        return;
    Layout& layout = draft.layout;
    const EssentialCount before = countEssentials(draft);
    const TemplateSet templates = templatesOf(draft.recipe);
    CorridorRouter router(templates.corridorStyle);
    for (const CorridorToReroute& corridor : corridors) {
        const CorridorSpec* spec =
            draft.recipe.corridorOf(draft.recipe.links[layout.doors[corridor.doors[0]].link]);
        if (spec == nullptr)
            continue;
        const Rect area = router.prepare(corridor.ends[0], corridor.ends[1], *spec, spec->length.most);
        const std::optional<Route> route = router.find(obstaclesFor(draft, corridor.room, area));
        if (!route)
            continue;
        Room& room = layout.rooms[corridor.room];
        const Room shape = templates.corridorTemplate(*route, room.prefab, {}).room;
        std::tie(room.box, room.prefab, room.corridor) =
            std::tuple(route->bounds(), shape.prefab, shape.corridor);
        draft.rooms[corridor.room].contents = {};
        layout.doors[corridor.doors[0]].cell = corridor.ends[0].cell;
        const Socket& last = corridor.ends[1];
        layout.doors[corridor.doors[1]].cell =
            last.isStairs ? last.cell - layout.floors.offsetOf(room.floor) : last.beyond().origin();
    }
    refurnish(draft, before, Random(0, Stream::Furnishing));
}

} // namespace mortar
