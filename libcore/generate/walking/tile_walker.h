#pragma once

#include "libcore/base/geometry/sparse_grid.h"
#include "libcore/generate/dungeon.h"
#include "libcore/verify/tiles/move_game.h"
#include "libcore/verify/tiles/region_graph.h"

namespace mortar {

enum class Tiles : std::uint8_t { Judged, Ignored };

/// The regions of a dungeon as it now is. If its tiles are ignored, each room is one region.
RegionGraph regionsOf(const Dungeon& dungeon, Tiles tiles);

/// Its moves as it now is. Throws `Stopped` on a stop.
MoveGraph moveGraphOf(const Dungeon& dungeon, const StopToken& stop = {});

/// Turns a walk through a dungeon's regions into tiles. It keeps references to its arguments.
class TileWalker {
public:
    TileWalker(const Dungeon& dungeon, const RegionGraph& graph, int region, Point start);

    int region() const { return region_; }
    /// Each lies beside the one before it, if the graph is of tiles and no stairs lie between.
    const std::vector<Point>& tiles() const { return tiles_; }

    /// Later ways go round the tile if they can.
    void avoid(Point tile) { avoided_.set(tile, 1); }
    /// To the nearest of some tiles of its region, back the way that it came if it can, and with few turns.
    void goTo(const std::vector<Point>& goals);
    /// A step of the regions' lock graph, from the walker's region.
    void cross(Step step);
    /// Takes such steps, and on its way the keys for their locks. `beforeStep` gets the number of each step.
    /// The player has taken some regions' keys already.
    void follow(const LockGraph& lockGraph, const Steps& walk, const Player& player,
                const std::function<void(int)>& beforeStep = {});

private:
    Grid<int> distancesTo(std::vector<Point> front, const Rect& box, bool isLastResort) const;
    void moveTo(Point tile);

    const Dungeon& dungeon_;
    const RegionGraph& graph_;
    int region_;
    std::vector<Point> tiles_;
    Point heading_;
    SparseGrid<std::uint8_t> trodden_;
    SparseGrid<std::uint8_t> avoided_;
    std::set<const MapObject*> takenKeys_;
};

} // namespace mortar
