#pragma once

#include "libcore/base/random.h"
#include "libcore/base/stop_token.h"
#include "libcore/model/doors.h"
#include "libcore/model/tile.h"

namespace mortar {

/// The tiles of a room while it is generated. Its methods keep the floor in one piece, and the ways in clear.
class RoomCanvas {
public:
    /// `inside` is not 0 within the room's walls. The doorways are those in its walls.
    RoomCanvas(TileMap& drawn, Grid<std::uint8_t> inside, Doorways doorways, const TileKinds& kinds,
               Random dice, const StopToken& token);

    bool isInside(Point tile) const { return inside_.valueOr(tile, 0) != 0; }
    Tile at(Point tile) const { return tiles.valueOr(tile, Tile::Wall); }
    bool isWall(Point tile) const { return at(tile) == Tile::Wall || at(tile) == Tile::Bricks; }
    bool isSafe(Point tile) const { return kinds_.isSafe(at(tile)); }
    /// Whether all of an area is plain floor.
    bool isBare(const Rect& area) const;

    /// Sets the tiles that lie within the walls.
    void dig(const Rect& area, Tile tile = Tile::Floor);
    /// Lays paving or a carpet on the safe tiles of an area.
    void cover(const Rect& area, Tile tile);
    /// Nothing that blocks is put here later.
    void keepClear(const Rect& area) { isReserved_.fill(area, 1); }
    bool isKeptClear(Point tile) const { return isReserved_.valueOr(tile, 0) != 0; }
    /// Puts something that blocks on a safe tile, unless it would stand in a way or narrow one to nothing.
    bool block(Point tile, Tile thing);
    /// Digs straight in from each door until it meets floor, and keeps that way clear.
    void digToDoors();

    TileMap& tiles;
    const Doorways doors;
    Random random;
    const StopToken& stop;

private:
    Grid<std::uint8_t> inside_;
    Grid<std::uint8_t> isReserved_;
    const TileKinds& kinds_;
    std::size_t triesToBlock_ = 0;
};

/// Calls `visit` with the tiles of the ellipse that fills a box.
template <typename Visit>
void forEachInEllipse(const Rect& box, Visit visit) {
    forEachPoint(box, [&](Point tile) {
        const std::int64_t across = std::int64_t{2 * (tile.x - box.x) + 1 - box.width} * box.height;
        const std::int64_t down = std::int64_t{2 * (tile.y - box.y) + 1 - box.height} * box.width;
        if (across * across + down * down <= box.size().area() * box.size().area())
            visit(tile);
    });
}

} // namespace mortar
