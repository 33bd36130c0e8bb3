#pragma once

#include "libcore/model/tile.h"

#include <optional>
#include <vector>

namespace mortar {

struct PaintedTile {
    Point at;
    Tile tile = Tile::Floor;
};

/// Later ones lie over earlier ones.
using TilePatch = std::vector<PaintedTile>;

/// The first and the last paint nothing.
enum class TileTool : std::uint8_t { Select, Pencil, Eraser, Line, Rectangle, Bucket, Move, Picker };

/// One use of a tool on a map or a template, from the press to the release.
class TileStroke {
public:
    /// Moving takes the tiles of `selection` along if it starts there, and otherwise makes a new selection.
    TileStroke(TileTool tool, Tile tile, Point at, std::optional<Rect> selection = {});

    void dragTo(Point to) { path_.push_back(to); }
    /// What it does to these tiles so far, within `area`.
    TilePatch patchOf(const TileMap& tiles, const Rect& area) const;
    /// As it is after the stroke.
    std::optional<Rect> selection() const;

private:
    TileTool tool_;
    Tile tile_;
    std::vector<Point> path_;
    std::optional<Rect> carried_;
};

} // namespace mortar
