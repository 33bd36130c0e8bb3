#pragma once

#include "libcore/base/grid.h"
#include "libcore/base/json_field.h"
#include "libcore/base/sparse_grid.h"
#include "libcore/model/map/room_kit.h"
#include "libcore/model/orientation.h"

namespace mortar {

/// A tile as a Tiled map numbers it, with its flips in the top bits. 0 is none.
using Gid = std::uint32_t;

constexpr Gid withoutFlips(Gid gid) {
    return gid & 0x0fffffffU;
}
constexpr Flips flipsOf(Gid gid) {
    return {(gid >> 31U & 1U) != 0, (gid >> 30U & 1U) != 0, (gid >> 29U & 1U) != 0};
}
constexpr Gid withFlips(Gid gid, Flips flips) {
    return gid | (flips.across ? 1U << 31U : 0) | (flips.down ? 1U << 30U : 0) |
           (flips.diagonal ? 1U << 29U : 0);
}

/// The `data` of a tile layer or of one of its chunks, in whichever encoding the layer names. No more is
/// unpacked than `size` needs. Throws InputError.
Grid<Gid> decodeTiles(const JsonField& layer, const JsonField& data, Size size);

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
