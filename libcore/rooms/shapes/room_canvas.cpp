#include "libcore/rooms/shapes/room_canvas.h"

#include "libcore/image/autotile/blob.h"

namespace mortar {

RoomCanvas::RoomCanvas(TileMap& drawn, Grid<std::uint8_t> inside, Doorways doorways, const TileKinds& kinds,
                       Random dice, const StopToken& token)
    : tiles(drawn), doors(std::move(doorways)), random(dice), stop(token), inside_(std::move(inside)),
      isReserved_(drawn.size()), kinds_(kinds) {
    for (const Doorway& door : doors)
        keepClear(door.inside().grown(1));
}

bool RoomCanvas::isBare(const Rect& area) const {
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            if (!isInside({x, y}) || tiles[{x, y}] != Tile::Floor)
                return false;
    return true;
}

void RoomCanvas::dig(const Rect& area, Tile tile) {
    forEachPoint(area, stop, [&](Point p) {
        if (isInside(p))
            tiles[p] = tile;
    });
}

void RoomCanvas::cover(const Rect& area, Tile tile) {
    forEachPoint(area, stop, [&](Point p) {
        if (isInside(p) && isSafe(p))
            tiles[p] = tile;
    });
}

/// A tile may be blocked if it is a simple point: its safe neighbours lie in one unbroken run around it.
bool RoomCanvas::block(Point tile, Tile thing) {
    throwIfStopped(stop, ++triesToBlock_);
    if (!isInside(tile) || !isSafe(tile) || isKeptClear(tile))
        return false;
    const auto isOpen = [&](std::size_t index) {
        const Point near = tile + eightSteps[index % eightSteps.size()];
        return isInside(near) && isSafe(near);
    };
    int runs = 0;
    for (std::size_t index = 0; index < eightSteps.size(); index += 2)
        runs += isOpen(index) && !(isOpen(index + 1) && isOpen(index + 2)) ? 1 : 0;
    if (runs <= 1)
        tiles[tile] = thing;
    return runs <= 1;
}

void RoomCanvas::digToDoors() {
    for (const Doorway& door : doors) {
        const Point inward = -stepTowards(door.side);
        Rect row = door.inside();
        const auto isDug = [&] {
            return !isWall(row.origin()) && !isWall({row.right() - 1, row.bottom() - 1});
        };
        for (; isInside(row.origin()) && !isDug(); row = row.moved(inward)) {
            dig(row);
            keepClear(row);
        }
        keepClear(row.united(row.moved(inward)));
    }
}

} // namespace mortar
