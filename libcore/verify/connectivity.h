#pragma once

#include "libcore/base/stop_token.h"
#include "libcore/model/layout.h"
#include "libcore/verify/locks/lock_graph.h"
#include "libcore/verify/room_progress.h"

namespace mortar {

/// What the graph of rooms and doors says about a finished layout. Lists of numbers hold room ids.
struct Connectivity {
    /// For each room, the doors between it and the start; `none` if no doors lead there.
    std::vector<int> depth;
    /// The shortest walk from the start to the exit, with its detours for keys; nothing if there is none.
    std::optional<Steps> criticalPath;
    RoomProgress progress;
    /// Rooms with one door, other than the start and the exit. Caps do not count.
    std::vector<int> deadEnds;
    /// Rooms that every way from the start to the exit passes through.
    std::vector<int> chokePoints;
    /// Groups of rooms that lie on cycles together.
    std::vector<std::vector<int>> loops;
};

/// The start, and then each room that a walk from there enters.
std::vector<int> roomsOf(const Steps& walk, int start = 0);

/// The layout's rooms and doors, by their ids.
LockGraph lockGraphOf(const Layout& layout, const StopToken& stop = {});
/// A walk along the recipe's links, door by door.
Steps walkOnLayout(const Layout& layout, const Steps& links);

Connectivity analyseConnectivity(const Layout& layout, const StopToken& stop = {});
/// Its critical path alone.
std::optional<Steps> findCriticalPath(const Layout& layout, const StopToken& stop = {});

} // namespace mortar
