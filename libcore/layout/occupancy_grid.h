#pragma once

#include "libcore/base/geometry/sparse_grid.h"
#include "libcore/model/room_template.h"

namespace mortar {

/// Which room takes each cell, for layouts of any size and shapes of any outline.
class OccupancyGrid {
public:
    void clear() { cells_.clear(); }
    void add(int room, const RoomTemplate& shape, Point origin) {
        for (const Rect& box : shape.footprint)
            cells_.fill(box.moved(origin), static_cast<std::int16_t>(room));
    }
    void remove(const RoomTemplate& shape, Point origin) { add(none, shape, origin); }

    // Each gives the room at some cells, or `none`. Of several rooms, it gives the one with the highest
    // number.
    int roomAt(Point cell) const { return cells_[cell]; }
    int roomOver(const Rect& box) const {
        int room = none;
        forEachPoint(box, [&](Point cell) { room = std::max(room, roomAt(cell)); });
        return room;
    }
    int roomOver(const RoomTemplate& shape, Point origin) const {
        int room = none;
        for (const Rect& box : shape.footprint)
            room = std::max(room, roomOver(box.moved(origin)));
        return room;
    }
    /// The room in the way of a door at the socket of a shape that lies at `origin`.
    int roomBeyond(const Socket& socket, Point origin) const {
        return socket.width == 1 ? roomAt(origin + socket.cell + stepTowards(socket.side))
                                 : roomOver(socket.beyond().moved(origin));
    }
    bool isFree(const RoomTemplate& shape, Point origin) const { return roomOver(shape, origin) == none; }

private:
    SparseGrid<std::int16_t> cells_{none};
};

} // namespace mortar
