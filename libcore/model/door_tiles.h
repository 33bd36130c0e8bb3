#pragma once

#include "libcore/model/layout.h"

namespace mortar {

/// A `Door::position`.
inline constexpr std::uint16_t middleOfEdge = 0x8000;

/// All of a door's tiles, in both rooms' walls.
Rect doorTiles(const Door& door, Size chunk);

/// Those in the wall of `from`. A step towards its side gives the others.
Rect nearTiles(const Door& door, Size chunk);
/// The reverse: sets the chunk and position of a door whose side is known. False if no door has these tiles.
bool placeDoorAt(Door& door, const Rect& tiles, Size chunk);

/// A door's tiles in one room's wall, counted from that room's top left.
struct Doorway {
    Side side = Side::Top;
    Rect tiles;
    bool isLocked = false;

    bool operator==(const Doorway&) const = default;
    bool liesAt(const Doorway& other) const { return side == other.side && tiles == other.tiles; }
    Tile tile() const { return isLocked ? Tile::LockedDoor : Tile::Door; }
    /// The tiles just within the room.
    Rect inside() const { return tiles.moved(-stepTowards(side)); }
};

using Doorways = std::vector<Doorway>;

/// A lock is drawn in the wall of the room that its door leads to, but it bars the door's tiles in both
/// walls.
enum class LockedEnds : std::uint8_t { Drawn, Both };

/// For each room, in the order of the layout's doors.
std::vector<Doorways> doorwaysOf(const Recipe& recipe, const Layout& layout,
                                 LockedEnds ends = LockedEnds::Drawn);

} // namespace mortar
