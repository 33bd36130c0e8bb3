#pragma once

#include "libcore/model/layout.h"

namespace mortar {

/// Whether a path may go through a one-way door the wrong way, to rooms that no other path reaches.
enum class OneWayDoors : std::uint8_t { Obeyed, LastResort };

/// The shortest paths from one room to all others, by breadth-first search. They pass every lock.
class ShortestPaths {
public:
    ShortestPaths(const Layout& layout, int source, OneWayDoors oneWayDoors);

    /// For each room, the doors on its path; `none` if it has no path.
    std::vector<int> distance;
    /// The room must have a path.
    Steps to(int room) const;

private:
    /// For each room, the last door of its path and the room before that door.
    Steps back_;
};

/// For each room, the doors between it and the start; `none` if no doors lead there.
std::vector<int> depthsOf(const Layout& layout);

} // namespace mortar
