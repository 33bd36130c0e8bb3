#pragma once

#include "libcore/base/geometry/geometry.h"
#include "libcore/base/stop_token.h"

#include <optional>
#include <vector>

namespace mortar {

class MoveGraph;
class RegionGraph;
struct Dungeon;

/// A way to the exit that takes each key before its lock.
struct ExitPath {
    struct Stretch {
        /// Each starts where the one before it ends.
        std::vector<Point> tiles;
        /// It goes for a key, and comes back.
        bool isDetour = false;
    };

    /// None if there is no way.
    std::vector<Stretch> stretches;
    /// Whether its tiles are safe and lie side by side. Otherwise it goes straight from door to door.
    bool isOnFoot = false;
    int doors = 0;

    std::vector<Point> tiles() const;
};

/// From the player, or from the tile nearest to `from` for a player who has come there by the shortest walk.
/// It is on foot wherever that can be.
ExitPath findExitPath(const Dungeon& dungeon, std::optional<Point> from = {}, const StopToken& stop = {});
/// The same through regions that are at hand.
ExitPath findExitPath(const Dungeon& dungeon, const RegionGraph& graph, std::optional<Point> from = {},
                      const StopToken& stop = {});

/// And through moves that are.
ExitPath findExitPath(const Dungeon& dungeon, const MoveGraph& graph, std::optional<Point> from = {},
                      const StopToken& stop = {});

/// Gives a dungeon's verdict the walks that show its flaws and its soft lock, tile by tile from the player.
/// There are none where the tiles are not judged.
void traceWitnesses(Dungeon& dungeon, const RegionGraph& graph, const StopToken& stop = {});

} // namespace mortar
