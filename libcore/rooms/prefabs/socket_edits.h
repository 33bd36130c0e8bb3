#pragma once

#include "libcore/rooms/prefabs/source.h"

namespace mortar {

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

/// The socket of this width whose middle is nearest to a tile, of those that are on the room's edge.
std::optional<Socket> socketNear(const Prefab& prefab, Point tile, int width);

} // namespace mortar
