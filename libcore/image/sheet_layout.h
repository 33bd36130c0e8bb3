#pragma once

#include "libcore/base/geometry/geometry.h"

#include <optional>

namespace mortar {

/// How a sheet is cut into square tiles. A tile is known by its column and row, which stay the same as the
/// sheet grows.
struct SheetLayout {
    static constexpr int smallestTile = 8;
    static constexpr int largestTile = 128;
    static constexpr int widestGap = 128;

    int tileSize = 16;
    /// Pixels before the first column and row, and between two.
    int margin = 0;
    int spacing = 0;

    bool operator==(const SheetLayout&) const = default;

    /// Whole tiles only. As in Tiled, no margin is needed after the last.
    Size tilesIn(Size sheet) const { return {tilesAlong(sheet.width), tilesAlong(sheet.height)}; }
    Size sheetFor(Size tiles) const {
        return {2 * margin + tiles.width * pitch() - spacing, 2 * margin + tiles.height * pitch() - spacing};
    }
    Rect boxOf(Point tile) const {
        return {margin + tile.x * pitch(), margin + tile.y * pitch(), tileSize, tileSize};
    }

    /// Nothing in the margin, the spacing, or a tile that is cut off.
    std::optional<Point> tileAt(Point pixel, Size sheet) const {
        const Point tile{(pixel.x - margin) / pitch(), (pixel.y - margin) / pitch()};
        return Rect::of(tilesIn(sheet)).contains(tile) && boxOf(tile).contains(pixel) ? std::optional(tile)
                                                                                      : std::nullopt;
    }

private:
    int pitch() const { return tileSize + spacing; }
    int tilesAlong(int length) const { return std::max(0, length - margin + spacing) / pitch(); }
};

} // namespace mortar
