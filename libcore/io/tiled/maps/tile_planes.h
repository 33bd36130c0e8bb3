#pragma once

#include "libcore/base/sparse_grid.h"
#include "libcore/io/tiled/maps/tile_data.h"
#include "libcore/model/map/room_kit.h"

namespace mortar {

/// A Tiled layer has one tile a cell, all with one opacity. This spreads stacked and translucent tiles over
/// as few such planes as keep the order in which they cover each other.
class TilePlanes {
public:
    struct Plane {
        int opacity = PlacedTile::opaque;
        SparseGrid<Gid> cells;
    };

    /// It always has a first plane, which is opaque.
    TilePlanes(const RoomKit& kit, Size size) : kit_(kit), size_(size), planes_(1) {}

    /// `box` is in the map's pixels. Returns false if it is off the grid, or if there would be too many
    /// planes.
    bool add(Gid gid, const Rect& box, int opacity = PlacedTile::opaque);
    const std::vector<Plane>& planes() const { return planes_; }

private:
    const RoomKit& kit_;
    Size size_;
    std::vector<Plane> planes_;
    /// For each cell, the last plane that draws on it.
    SparseGrid<std::uint8_t> top_;
};

} // namespace mortar
