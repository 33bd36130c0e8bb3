#pragma once

#include "libcore/base/stop_token.h"
#include "libcore/model/layout.h"

namespace mortar {

/// How far into the dungeon each room lies, for a game that scales its difficulty. Unlike the doors from the
/// start, these do not grow with the pieces that a corridor happens to be made of.
struct RoomProgress {
    /// The fewest named rooms that a way from the start enters, with the room itself; `none` if no doors lead
    /// there.
    std::vector<int> namedDepth;
    /// From 0 at the start to 1 at the exit, in thousandths: the share of the critical path that lies behind
    /// a player who first gets to the room, or could turn off to it.
    std::vector<double> share;
};

RoomProgress progressOfRooms(const Layout& layout, const Steps& criticalPath, const StopToken& stop = {});

} // namespace mortar
