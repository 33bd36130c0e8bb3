#include "libcore/model/doors.h"

#include "libcore/model/room_maker.h"

namespace mortar {
namespace {

constexpr int wholeEdge = 65536;
constexpr int wholeChunk = 256;

int doorPositions(Side side, Size chunk) {
    return (isHorizontal(side) ? chunk.width : chunk.height) - 2 * doorMargin - doorWidth + 1;
}

std::vector<Door> fitsOfStairs(const Layout& layout, const Door& stairs, const Room& from, const Room& to) {
    const Rect near = layout.boxOnFloor(from);
    const Rect far = layout.boxOnFloor(to);
    std::vector<Door> fits;
    if (to.floor - from.floor != stairs.rise || !near.overlaps(far))
        return fits;
    const Grid<std::uint8_t> inFrom = layout.maker->cellsForStairsIn(from);
    const Grid<std::uint8_t> inTo = layout.maker->cellsForStairsIn(to);
    forEachPoint(near.intersected(far), [&](Point cell) {
        if (inFrom[cell - near.origin()] != 0 && inTo[cell - far.origin()] != 0)
            fits.emplace_back(stairs).cell = cell;
    });
    return fits;
}

} // namespace

Rect doorTiles(const Door& door, Size chunk) {
    if (door.isStairs())
        return cellAt(cellAt(door.cell).scaled(chunk).origin() +
                      Point{door.position / wholeChunk * chunk.width / wholeChunk,
                            door.position % wholeChunk * chunk.height / wholeChunk});
    if (chunk == oneTile) {
        const Rect socket =
            Rect::at(door.cell, isHorizontal(door.side) ? Size{door.width, 1} : Size{1, door.width});
        return socket.united(socket.moved(stepTowards(door.side)));
    }
    const Rect area = cellAt(door.cell).scaled(chunk);
    const int along = doorMargin + door.position * doorPositions(door.side, chunk) / wholeEdge;
    if (isHorizontal(door.side))
        return {area.x + along, (door.side == Side::Top ? area.y : area.bottom()) - 1, doorWidth, 2};
    return {(door.side == Side::Left ? area.x : area.right()) - 1, area.y + along, 2, doorWidth};
}

bool placeDoorAt(Door& door, const Rect& tiles, Size chunk) {
    if (door.isStairs()) {
        door.cell = cellHolding(tiles.origin(), chunk);
        const Point within = tiles.origin() - cellAt(door.cell).scaled(chunk).origin();
        const auto shareOf = [](int tile, int length) { return (2 * tile + 1) * wholeChunk / (2 * length); };
        door.position = static_cast<std::uint16_t>(shareOf(within.x, chunk.width) * wholeChunk +
                                                   shareOf(within.y, chunk.height));
        return doorTiles(door, chunk) == tiles &&
               (chunk == oneTile || tilesForStairs(chunk).contains(within));
    }
    const Point inFrom =
        tiles.origin() + Point{door.side == Side::Left ? 1 : 0, door.side == Side::Top ? 1 : 0};
    if (chunk == oneTile) {
        door.cell = inFrom;
        door.width = lengthOf(tiles.size(), door.side);
        return !tiles.empty() && doorTiles(door, chunk) == tiles;
    }
    const int along =
        (isHorizontal(door.side) ? inFrom.x % chunk.width : inFrom.y % chunk.height) - doorMargin;
    door.cell = {inFrom.x / chunk.width, inFrom.y / chunk.height};
    door.position =
        static_cast<std::uint16_t>((2 * along + 1) * wholeEdge / (2 * doorPositions(door.side, chunk)));
    return doorTiles(door, chunk) == tiles;
}

Rect nearTiles(const Door& door, Size chunk) {
    const Rect gap = doorTiles(door, chunk);
    return gap.intersected(gap.moved(-stepTowards(door.side)));
}

std::vector<Doorways> doorwaysOf(const Layout& layout, LockedEnds ends) {
    std::vector<Doorways> doorways(layout.rooms.size());
    const auto originOf = [&](int room) { return layout.tilesOf(room).origin(); };
    for (const Door& door : layout.doors) {
        const Rect tiles = layout.nearTilesOf(door);
        const bool isLocked = !gateOf(layout, door).lock.empty();
        doorways[door.from].push_back({door.side, tiles.moved(-originOf(door.from)),
                                       isLocked && ends == LockedEnds::Both, door.isStairs()});
        doorways[door.to].push_back({door.isStairs() ? door.side : door.entranceSide(),
                                     tiles.moved(layout.stepThrough(door) - originOf(door.to)), isLocked,
                                     door.isStairs()});
    }
    return doorways;
}

std::vector<Socket> socketsOf(const Layout& layout, const Room& room) {
    std::vector<Socket> sockets = layout.maker->socketsOf(*layout.graph, room);
    for (Socket& socket : sockets)
        socket.cell = socket.cell + room.box.origin();
    return sockets;
}

std::optional<Point> offsetToMate(const Socket& own, const Socket& other) {
    if (own.side != opposite(other.side) || !own.mates(other))
        return std::nullopt;
    return other.cell + stepTowards(other.side) - own.cell;
}

std::vector<Door> fitsOf(const Layout& layout, const Door& door, const Room& from, const Room& to) {
    if (door.isStairs())
        return fitsOfStairs(layout, door, from, to);
    std::vector<Door> fits;
    if (door.from == door.to || from.floor != to.floor || !from.box.grown(1).overlaps(to.box))
        return fits;
    const std::vector<Socket> entries = socketsOf(layout, to);
    for (const Socket& exit : socketsOf(layout, from)) {
        if (std::ranges::none_of(
                entries, [&exit](const Socket& entry) { return offsetToMate(exit, entry) == Point(); }))
            continue;
        Door& fit = fits.emplace_back(door);
        std::tie(fit.side, fit.cell, fit.width) = std::tie(exit.side, exit.cell, exit.width);
    }
    return fits;
}

RoomSet withCaps(const Layout& layout, RoomSet rooms) {
    std::vector<Door> seams = layout.allDoors();
    std::erase_if(seams, [&layout](const Door& door) { return !layout.rooms[door.to].isCap; });
    for (const Door& door : seams)
        if (rooms.contains(door.to))
            rooms.insert(door.from);
    for (const Door& door : seams)
        if (rooms.contains(door.from))
            rooms.insert(door.to);
    return rooms;
}

std::vector<Door> doorsOf(std::span<const Door> doors, int room) {
    std::vector<Door> own;
    for (const Door& door : doors) {
        if (door.from == room)
            own.push_back(door);
        else if (door.to == room)
            own.emplace_back(door).reverse();
    }
    return own;
}

std::vector<Door> doorsOutOf(const Layout& layout, int room) {
    std::vector<Door> doors = doorsOf(layout.doors, room);
    std::erase_if(doors, [&layout](const Door& door) { return layout.rooms[door.to].isCap; });
    return doors;
}

} // namespace mortar
