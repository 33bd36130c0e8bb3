#pragma once

#include "libcore/base/geometry/grid.h"
#include "libcore/base/range.h"
#include "libcore/base/terrain.h"
#include "libcore/model/socket.h"

#include <memory>

namespace mortar {

/// What a recipe asks of a corridor that Mortar routes and draws.
struct CorridorSpec {
    /// In tiles along its middle, from one door to the other.
    Range length{3, 40};
    /// In tiles; 0 for that of the narrower socket.
    int width = 0;

    bool operator==(const CorridorSpec&) const = default;
};

/// How corridors are built for one set of rooms.
struct CorridorStyle {
    /// The thickness of the wall on each side, in the order of `Side`.
    std::array<int, 4> walls{1, 1, 1, 1};
    /// What the player's body needs.
    int leastWidth = 1;
    bool isSideOn = false;
    /// What a shaft has, seen from the side: a ladder, platforms, or solid ledges; and how far apart the last
    /// two may be.
    Terrain footholds = Terrain::Solid;
    int jumpHeight = 0;

    int wallAt(Side side) const { return walls[static_cast<std::size_t>(side)]; }
    /// Some open tiles with their walls.
    Rect walled(const Rect& open) const {
        return {open.x - wallAt(Side::Left), open.y - wallAt(Side::Top),
                open.width + wallAt(Side::Left) + wallAt(Side::Right),
                open.height + wallAt(Side::Top) + wallAt(Side::Bottom)};
    }
    int widthBetween(const Socket& one, const Socket& other, int wanted) const;
    /// A jump from a ledge does not get through both the corridor's wall and a room's floor.
    bool mayEndAt(const Socket& socket) const {
        return !isSideOn || footholds != Terrain::Solid || socket.isStairs || !isHorizontal(socket.side);
    }
};

/// Where a corridor meets a room's socket, or ends at stairs. A corridor is the path of a square that is as
/// wide as it is. The *mouth* has the socket's own width, and leads far enough from the room for that square
/// to have a wall behind it.
struct CorridorEnd {
    CorridorEnd(const Socket& ofRoom, int width, const CorridorStyle& style);

    Socket socket;
    /// Empty for stairs.
    Rect mouth;
    Rect mouthWithWalls;
    int depth = 0;
    /// The top left of the square, where its path begins or ends.
    Point square;
};

/// The way of a corridor. Its boxes may overlap.
struct Route {
    /// The rooms' sockets, or the places of stairs.
    std::array<Socket, 2> ends;
    int width = 1;
    /// The top left of the square at each end and bend.
    std::vector<Point> path;
    std::vector<Rect> open;
    std::vector<Rect> footprint;

    Rect bounds() const;
};

/// The tiles of a routed corridor, counted from the top left of its room.
struct Corridor {
    Grid<Terrain> ground;
    /// One for each end that is no stairs.
    std::vector<Socket> sockets;

    bool operator==(const Corridor&) const = default;
};

Corridor corridorAlong(const Route& route, const CorridorStyle& style);

/// A corridor that many layouts may share, and that is compared by its value.
struct SharedCorridor : std::shared_ptr<const Corridor> {
    bool operator==(const SharedCorridor& other) const {
        return get() == other.get() || (*this && other && **this == *other);
    }
};

} // namespace mortar
