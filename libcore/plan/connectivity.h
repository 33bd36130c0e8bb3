#pragma once

#include "libcore/plan/plan.h"

namespace mortar {

/// What the graph of rooms and doors says about a finished plan. All lists hold room ids.
struct Connectivity {
    /// For each room, the doors between it and the start.
    std::vector<int> depth;
    /// For each room, the next one on the shortest way to the exit; the exit has itself.
    std::vector<int> towardsExit;
    /// The shortest walk from the start to the exit, with its detours for keys. It is the proof that the
    /// dungeon can be finished, and empty if it cannot.
    std::vector<int> criticalPath;
    /// Rooms with one door, other than the start and the exit. Caps do not count.
    std::vector<int> deadEnds;
    /// Rooms that every way from the start to the exit passes through.
    std::vector<int> chokePoints;
    /// Groups of rooms that lie on cycles together.
    std::vector<std::vector<int>> loops;

    /// The shortest way from a room to the exit, for a player who has every key.
    std::vector<int> exitPathFrom(int room) const;
};

/// A walk, taken apart into the way that leads on, and the stretches from which it comes back.
struct SplitWalk {
    std::vector<int> onward;
    std::vector<std::vector<int>> detours;
};

SplitWalk splitOffDetours(const std::vector<int>& walk);

Connectivity analyseConnectivity(const Recipe& recipe, const Plan& plan);

/// `Connectivity::criticalPath` alone.
std::vector<int> findCriticalPath(const Recipe& recipe, const Plan& plan);
std::vector<int> findShortestWay(const Plan& plan, int from, int to);

} // namespace mortar
