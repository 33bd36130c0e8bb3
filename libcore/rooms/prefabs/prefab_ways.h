#pragma once

#include "libcore/rooms/prefabs/prefab_moves.h"

namespace mortar {

/// That a player who comes in by one socket can leave by another, with all others sealed.
struct SocketWay {
    /// Positions in `PrefabMoves::sockets`.
    int from = none;
    int to = none;
    /// The fewest gaits that it takes.
    GaitSet gaits = plainGait;

    bool operator==(const SocketWay&) const = default;
};

std::vector<SocketWay> socketWaysOf(const PrefabMoves& moves);

} // namespace mortar
