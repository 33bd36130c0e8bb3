#pragma once

#include "libcore/base/geometry/sparse_grid.h"
#include "libcore/base/stop_token.h"
#include "libcore/model/level_graph.h"
#include "libcore/model/movement.h"

#include <memory>

namespace mortar {

/// A room as a player's moves see it. Its tiles and ways are counted from its own top left.
struct RoomGround {
    Grid<Terrain> tiles;
    std::vector<DeclaredWay> ways;
};

/// The open tiles of some rooms, each linked to its neighbours. A level's bounds are mostly empty, so
/// searches index their tables by these cells, and not by position.
class MoveMap {
public:
    struct PlacedGround {
        Point origin;
        std::shared_ptr<const RoomGround> ground;
    };

    /// `from` and `to` are positions in the rooms.
    struct Passage {
        int from = none;
        int to = none;
        Rect tiles;
        /// Its tiles are solid until it is opened.
        bool isLocked = false;
        Way way = Way::Both;
        /// For stairs: the step from their tile in `from` to that in `to`. They are never solid.
        std::optional<Point> stairs;
    };

    struct Cell {
        Point at;
        Terrain terrain = Terrain::Outside;
        int room = none;
        /// The locked or one-way door that has this tile.
        int door = none;
        /// By `Side`.
        std::array<int, 4> neighbours{};
    };

    // Two cells stand for all tiles that are not open. The others come after them.
    static constexpr int outside = 0;
    static constexpr int solid = 1;
    static constexpr int firstOpen = 2;

    /// Where rooms overlap, the first has the tile.
    MoveMap(const std::vector<PlacedGround>& rooms, std::vector<Passage> doors, const StopToken& stop = {});

    int size() const { return sizeOf(cells_); }
    const Cell& operator[](int cell) const { return cells_[cell]; }
    int cellAt(Point tile) const { return cellAt_[tile]; }
    int beside(int cell, Side side) const { return cells_[cell].neighbours[static_cast<std::size_t>(side)]; }
    const std::vector<Passage>& doors() const { return doors_; }
    /// Those of all rooms, in the map's tiles.
    const std::vector<DeclaredWay>& ways() const { return ways_; }

private:
    std::vector<Cell> cells_{{}, {.terrain = Terrain::Solid}};
    SparseGrid<int> cellAt_{outside};
    std::vector<Passage> doors_;
    std::vector<DeclaredWay> ways_;
};

} // namespace mortar
