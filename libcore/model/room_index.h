#pragma once

#include "libcore/base/geometry/sparse_grid.h"
#include "libcore/model/layout.h"
#include "libcore/model/room_maker.h"

#include <set>
#include <span>

namespace mortar {

/// Whether a cell of the layout is the room's. A room need not fill its box.
inline bool takesCell(const Layout& layout, const Room& room, Point cell) {
    return room.box.contains(cell) && layout.maker->takesCell(room, cell);
}

template <typename Visit>
void forEachCellOf(const Layout& layout, const Room& room, Visit visit) {
    forEachPoint(room.box, [&](Point cell) {
        if (takesCell(layout, room, cell))
            visit(cell);
    });
}

/// The rooms' ids from the bottom up. Where rooms overlap, the smaller lies on top, so that both can be seen.
std::vector<int> stackingOrder(std::span<const Room> rooms);

/// Finds the room at a place.
class RoomIndex {
public:
    /// Without the rooms that are `ignored`.
    RoomIndex(const Layout& layout, const std::set<int>& ignored = {});

    // Each gives the room on top, or `none`.
    int atCell(Point cell) const { return atCell(cell, floors_.floorAt(cell)); }
    /// While rooms are being moved, a cell of this floor may lie outside its band.
    int atCell(Point cell, int floor) const {
        const auto owners = owners_.find(floor);
        return owners == owners_.end() ? none : owners->second[cell];
    }
    int atTile(Point tile) const { return atCell(cellHolding(tile, chunk_)); }
    /// Each room that is partly covered, with one that covers it.
    const std::set<std::pair<int, int>>& overlaps() const { return overlaps_; }

private:
    Size chunk_;
    FloorBands floors_;
    /// By floor.
    std::map<int, SparseGrid<int>> owners_;
    std::set<std::pair<int, int>> overlaps_;
};

} // namespace mortar
