#include "libcore/io/tiled/maps/tile_planes.h"

namespace mortar {

bool TilePlanes::add(Gid gid, const Rect& box, int opacity) {
    constexpr std::size_t mostPlanes = 16;
    // A tile stands on the bottom left corner of its cell.
    const Point foot{box.x, box.bottom() - kit_.tileSize};
    const Point cell = kit_.tileOf(foot);
    if (foot != Point{cell.x * kit_.tileSize, cell.y * kit_.tileSize} || !Rect::of(size_).contains(cell))
        return false;
    const Rect covered = cellAt(kit_.tileOf(box.origin()))
                             .united(cellAt(kit_.tileOf({box.right() - 1, box.bottom() - 1})))
                             .intersected(Rect::of(size_));

    std::size_t plane = 0;
    forEachPoint(covered, [&](Point p) { plane = std::max<std::size_t>(plane, top_[p]); });
    while (plane < planes_.size() && (planes_[plane].opacity != opacity || planes_[plane].cells[cell] != 0))
        ++plane;
    if (plane == mostPlanes)
        return false;
    if (plane == planes_.size())
        planes_.push_back({opacity});
    planes_[plane].cells.set(cell, gid);
    top_.fill(covered, static_cast<std::uint8_t>(plane));
    return true;
}

} // namespace mortar
