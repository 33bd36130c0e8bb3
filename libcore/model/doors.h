#pragma once

#include "libcore/model/layout.h"
#include "libcore/model/socket.h"
#include "libcore/model/tile.h"

#include <span>

namespace mortar {

// In tiles, for rooms on a grid.
inline constexpr int doorWidth = 2;
/// Doors keep clear of a chunk's corners, so that every wall beside a door has room to end properly.
inline constexpr int doorMargin = 2;
/// The tiles of a chunk that may have stairs. All of their neighbours lie within the room's walls.
constexpr Rect tilesForStairs(Size chunk) {
    return Rect::of(chunk).grown(-2);
}
/// A `Door::position`.
inline constexpr std::uint16_t middleOfEdge = 0x8000;

/// All of a door's tiles, in both rooms' walls. Of stairs, it is their tile as a place on a floor.
Rect doorTiles(const Door& door, Size chunk);

/// Those in the wall of `from`. A step towards its side gives the others.
Rect nearTiles(const Door& door, Size chunk);
/// The reverse: sets the chunk and position of a door whose side is known. False if no door has these tiles.
bool placeDoorAt(Door& door, const Rect& tiles, Size chunk);

/// A door's tiles in one room's wall, or the tile of stairs, counted from that room's top left.
struct Doorway {
    Side side = Side::Top;
    Rect tiles;
    bool isLocked = false;
    bool isStairs = false;

    bool operator==(const Doorway&) const = default;
    bool liesAt(const Doorway& other) const {
        return side == other.side && tiles == other.tiles && isStairs == other.isStairs;
    }
    /// Whether no way through the room may lead over its tiles.
    bool isApart() const { return isLocked || isStairs; }
    Tile tile() const { return isStairs ? Tile::Floor : isLocked ? Tile::LockedDoor : Tile::Door; }
    /// The tiles just within the room.
    Rect inside() const { return tiles.moved(-stepTowards(side)); }
};

using Doorways = std::vector<Doorway>;

/// A lock is drawn in the wall of the room that its door leads to, but it bars the door's tiles in both
/// walls.
enum class LockedEnds : std::uint8_t { Drawn, Both };

/// For each room, in the order of the layout's doors.
std::vector<Doorways> doorwaysOf(const Layout& layout, LockedEnds ends = LockedEnds::Drawn);

/// Where a room could have doors, in the layout's cells.
std::vector<Socket> socketsOf(const Layout& layout, const Room& room);
/// The offset that puts the socket `own` against `other`; nothing if the two make no door.
std::optional<Point> offsetToMate(const Socket& own, const Socket& other);
/// The door at each pair of sockets by which its rooms would meet, if they were these. Stairs are at each
/// cell where both rooms could have them.
std::vector<Door> fitsOf(const Layout& layout, const Door& door, const Room& from, const Room& to);
/// The rooms with their caps, and a cap with its room.
RoomSet withCaps(const Layout& layout, RoomSet rooms);
/// Those of a room, each turned to run out of it.
std::vector<Door> doorsOf(std::span<const Door> doors, int room);
/// The same, without those to its caps.
std::vector<Door> doorsOutOf(const Layout& layout, int room);

} // namespace mortar
