#include "libcore/edit/tile_stroke.h"

#include "libcore/base/geometry/sparse_grid.h"
#include "libcore/image/line.h"

namespace mortar {

TileStroke::TileStroke(TileTool tool, Tile tile, Point at, std::optional<Rect> selection)
    : tool_(tool), tile_(tool == TileTool::Eraser || tool == TileTool::Move ? Tile::Floor : tile), path_{at},
      carried_(selection && selection->contains(at) ? selection : std::nullopt) {}

TilePatch TileStroke::patchOf(const TileMap& tiles, const Rect& area) const {
    TilePatch patch;
    const auto paint = [&](Point p) { patch.push_back({p, tile_}); };
    const Point first = path_.front();
    const Point last = path_.back();
    switch (tool_) {
    case TileTool::Select:
    case TileTool::Picker: break;
    case TileTool::Pencil:
    case TileTool::Eraser:
        paint(first);
        for (std::size_t index = 1; index < path_.size(); ++index)
            forEachOnLine(path_[index - 1], path_[index], paint);
        break;
    case TileTool::Line: forEachOnLine(first, last, paint); break;
    case TileTool::Rectangle:
        for (const Point corner : {Point{first.x, last.y}, Point{last.x, first.y}})
            for (const Point end : {first, last})
                forEachOnLine(corner, end, paint);
        break;
    case TileTool::Bucket: {
        SparseGrid<std::uint8_t> seen;
        flood(first, [&](Point p) {
            if (!area.contains(p) || seen[p] != 0 || tiles[p] != tiles[first])
                return false;
            seen.set(p, 1);
            paint(p);
            return true;
        });
        break;
    }
    case TileTool::Move: {
        const Rect from = first == last ? Rect() : carried_.value_or(Rect()).intersected(area);
        forEachPoint(from, paint);
        forEachPoint(from, [&](Point p) {
            if (tiles[p] != Tile::Empty)
                patch.push_back({p + last - first, isDoor(tiles[p]) ? Tile::Floor : tiles[p]});
        });
    }
    }
    std::erase_if(patch, [&area](const PaintedTile& painted) { return !area.contains(painted.at); });
    return patch;
}

std::optional<Rect> TileStroke::selection() const {
    if (carried_)
        return carried_->moved(path_.back() - path_.front());
    return tool_ == TileTool::Move ? std::optional(cellAt(path_.front()).united(cellAt(path_.back())))
                                   : std::nullopt;
}

} // namespace mortar
