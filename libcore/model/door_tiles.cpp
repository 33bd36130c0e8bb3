#include "libcore/model/door_tiles.h"

namespace mortar {
namespace {

constexpr int wholeEdge = 65536;

int doorPositions(Side side, Size chunk) {
    return (isHorizontal(side) ? chunk.width : chunk.height) - 2 * doorMargin - doorWidth + 1;
}

} // namespace

Rect doorTiles(const Door& door, Size chunk) {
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

std::vector<Doorways> doorwaysOf(const Recipe& recipe, const Layout& layout, LockedEnds ends) {
    std::vector<Doorways> doorways(layout.rooms.size());
    const auto originOf = [&](int room) { return layout.rooms[room].box.scaled(recipe.chunk).origin(); };
    for (const Door& door : layout.doors) {
        const Rect tiles = nearTiles(door, recipe.chunk);
        const bool isLocked = !gateOf(recipe, layout, door).lock.empty();
        doorways[door.from].push_back(
            {door.side, tiles.moved(-originOf(door.from)), isLocked && ends == LockedEnds::Both});
        doorways[door.to].push_back(
            {door.entranceSide(), tiles.moved(stepTowards(door.side) - originOf(door.to)), isLocked});
    }
    return doorways;
}

} // namespace mortar
