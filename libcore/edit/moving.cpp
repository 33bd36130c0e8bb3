#include "libcore/edit/rerouting.h"
#include "libcore/edit/room_edits.h"
#include "libcore/model/room_index.h"

namespace mortar {
namespace {

/// The offsets at which the moving one of a door's rooms would meet the other.
std::vector<Point> offsetsKeeping(const Layout& layout, const Door& door, const Room& moving,
                                  const Room& still) {
    std::vector<Point> offsets;
    if (door.isStairs() && layout.maker->traits.isOnGrid) {
        const Rect own = layout.boxOnFloor(moving);
        const Rect other = layout.boxOnFloor(still);
        forEachPoint(other.united(other.moved({1 - own.width, 1 - own.height})),
                     [&](Point origin) { offsets.push_back(origin - own.origin()); });
    } else if (door.isStairs()) {
        // Prefabs can have stairs at too many offsets to show.
        offsets.emplace_back();
    } else {
        for (const Socket& other : socketsOf(layout, still))
            for (const Socket& own : socketsOf(layout, moving))
                if (const std::optional<Point> by = offsetToMate(own, other))
                    offsets.push_back(*by);
    }
    return offsets;
}

} // namespace

RoomSet branchOf(const Layout& layout, int room) {
    std::vector<std::vector<int>> neighbours(layout.rooms.size());
    for (const Door& door : layout.allDoors()) {
        neighbours[door.from].push_back(door.to);
        if (gateOf(layout, door).way == Way::Both)
            neighbours[door.to].push_back(door.from);
    }
    std::vector<bool> isSeen(layout.rooms.size());
    isSeen[room] = true;
    const auto spreadFrom = [&](int first) {
        std::vector found{first};
        isSeen[first] = true;
        for (std::size_t head = 0; head < found.size(); ++head)
            for (const int next : neighbours[found[head]])
                if (!isSeen[next])
                    isSeen[found.emplace_back(next)] = true;
        return RoomSet(found.begin(), found.end());
    };
    if (room != 0)
        spreadFrom(0);
    return spreadFrom(room);
}

std::vector<Point> snapOffsetsOf(const Layout& layout, const RoomSet& rooms) {
    std::vector<Door> corridors = layout.allDoors();
    std::erase_if(corridors, [&](const Door& door) {
        // A corridor follows its room anywhere.
        const int left = rooms.contains(door.from) ? door.to : door.from;
        return rooms.contains(door.from) == rooms.contains(door.to) || layout.rooms[left].corridor;
    });
    // A place that keeps the most doors nearly always keeps one of the first few.
    constexpr std::size_t mostTried = 4;
    std::set<std::pair<int, int>> offsets;
    for (const Door& door : std::span(corridors).first(std::min(mostTried, corridors.size()))) {
        const bool movesFrom = rooms.contains(door.from);
        for (const Point by : offsetsKeeping(layout, door, layout.rooms[movesFrom ? door.from : door.to],
                                             layout.rooms[movesFrom ? door.to : door.from]))
            offsets.emplace(by.x, by.y);
    }
    // Each with its floor.
    std::vector<std::pair<Point, int>> cells;
    for (const int room : rooms)
        forEachCellOf(layout, layout.rooms[room],
                      [&](Point cell) { cells.emplace_back(cell, layout.rooms[room].floor); });
    const RoomIndex others(layout, rooms);
    std::vector<Point> snapOffsets;
    std::ptrdiff_t most = 1;
    for (const auto& offset : offsets) {
        const Point by{offset.first, offset.second};
        const auto placed = [&](int id) {
            Room room = layout.rooms[id];
            room.box = room.box.moved(rooms.contains(id) ? by : Point());
            return room;
        };
        const auto holds = [&](const Door& door) {
            const std::vector<Door> fits = fitsOf(layout, door, placed(door.from), placed(door.to));
            return std::ranges::any_of(fits,
                                       [&layout](const Door& fit) { return isEntranceAllowed(layout, fit); });
        };
        if (std::ranges::any_of(
                cells, [&](const auto& cell) { return others.atCell(cell.first + by, cell.second) != none; }))
            continue;
        const std::ptrdiff_t doors = std::ranges::count_if(corridors, holds);
        if (doors > most)
            snapOffsets.clear();
        if (doors >= most)
            snapOffsets.push_back(by);
        most = std::max(most, doors);
    }
    return snapOffsets;
}

void moveRooms(Draft& draft, const RoomSet& rooms, Point by) {
    const std::vector<CorridorToReroute> corridors = corridorsToReroute(draft.layout, rooms, by);
    for (const int room : rooms)
        draft.layout.rooms[room].box = draft.layout.rooms[room].box.moved(by);
    for (Door& door : draft.layout.doors)
        if (rooms.contains(door.from))
            door.cell = door.cell + by;
    reroute(draft, corridors);
    refitDoors(draft.layout, rooms);
}

} // namespace mortar
