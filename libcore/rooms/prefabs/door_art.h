#pragma once

#include "libcore/rooms/sources/source.h"

namespace mortar {

/// A socket of a prefab as it was drawn, and what has become of it.
struct SocketUse {
    Socket socket;
    DoorState state = DoorState::Unused;
    /// Whether Mortar adds art there. Where corridor pieces meet, a player sees no door.
    bool getsArt = true;
};

/// The positions of the kit's layers that hold the art of doors.
std::vector<int> doorLayersOf(const Source& source);

/// Whether a lock at a prefab's socket, which has this side on the map, gets any art of the designer's.
bool showsLock(const Source& source, const Prefab& prefab, const Socket& socket, Side side);

/// Before a room is mirrored or turned: leaves each socket the tiles and objects that were drawn for its
/// state.
void chooseDrawnDoorArt(DrawnRoom& room, const Source& source, Orientation orientation,
                        std::span<const SocketUse> sockets);

/// Once it lies as on the map: the objects that the designer has picked for its sockets, where it has none of
/// its own. Each tile of a block is an object, so that a game can take it away. Their tilesets are the
/// source's.
std::vector<MapObject> pickedDoorArt(const DrawnRoom& room, const Source& source, Orientation orientation,
                                     std::span<const SocketUse> sockets);

} // namespace mortar
