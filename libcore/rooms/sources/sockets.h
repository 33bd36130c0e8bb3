#pragma once

#include "libcore/rooms/sources/ground.h"
#include "libcore/rooms/sources/prefab.h"
#include "libcore/rooms/sources/source.h"

namespace mortar {

struct FoundSockets {
    /// By their side, and along it.
    std::vector<Socket> sockets;
    /// How many objects or tiles mark one, and how many more would if they lay at the room's edge.
    int markers = 0;
    int strays = 0;
    /// How many of the markers lie two tiles or more from their sockets.
    int deep = 0;
};

bool isMarker(const MapObject& object, const MapLayer& layer, const SocketPick& pick);
/// The tiles of each of a room's markers.
std::vector<Rect> markedTiles(const RoomKit& kit, const DrawnRoom& room, const SocketPick& pick);

/// `kind` names the markers' property that holds it. A marker in a doorway that has no tile makes that part
/// of `ground`.
FoundSockets findSockets(const RoomKit& kit, const DrawnRoom& room, const SocketPick& pick,
                         const std::string& kind, Grid<Terrain>& ground);

enum class SocketState : std::uint8_t { Open, Closed, Ignored };

/// A socket as a designer edits it.
struct SocketEntry {
    Socket socket;
    SocketState state = SocketState::Open;
};

/// Those of the source, each in its position in the list, and then the added ones.
std::vector<SocketEntry> socketEntries(const Prefab& prefab, const Correction& correction);

/// Makes the correction give these. A socket of the source that is not among them is closed. Throws
/// InputError if an open one is not on the room's edge, or overlaps another.
void setSocketEntries(Correction& correction, const Prefab& prefab, const std::vector<SocketEntry>& entries);

/// Repeats on a prefab the edit that made `before` into `after` on another, of the size `model`; without
/// `before`, a socket was added. It goes to the socket at the same place along that side, or else to the only
/// one there. Returns false, and changes nothing, if there is none or it does not fit.
bool repeatSocketEdit(Correction& correction, const Prefab& prefab, Size model,
                      const std::optional<SocketEntry>& before, const SocketEntry& after);

/// The socket of this width whose middle is nearest to a tile, of those that are on the room's edge.
std::optional<Socket> socketNear(const Prefab& prefab, Point tile, int width);

/// Opens the wall behind a socket, until it meets open ground.
void carve(Grid<Terrain>& ground, const Socket& socket);

/// With its closed sockets sealed, and the others carved if they may be.
Grid<Terrain> groundWithSocketsOpen(const Prefab& prefab);

/// Fills in a prefab's `parts` and `walls`. The parts are those that it has with every socket open. A sealed
/// socket may divide it further, which is for the judge of the finished layout to find.
void analyseGround(Prefab& prefab);

} // namespace mortar
