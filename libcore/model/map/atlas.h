#pragma once

#include "libcore/model/map/tile_drawing.h"

#include <span>

namespace mortar {

/// A new sheet, for tiles that a format cannot draw as they are: they are drawn, and cut up along its grid.
class Atlas {
public:
    static constexpr int columns = 32;

    struct Cell {
        Point place;
        int tile = 0;
    };

    explicit Atlas(int tileSize) : tileSize_(tileSize) {}

    /// The cells of `area`, in tiles, in which the tiles show anything.
    std::vector<Cell> bake(std::span<const ShownTile> tiles, const Rect& area, Colour tint = {0xffffffff});
    /// Gives its id. Tiles that are alike share one.
    int add(const Grid<Pixel>& tile);

    bool empty() const { return ids_.empty(); }
    Rect boxOf(int tile) const {
        return cellAt({tile % columns, tile / columns}).scaled({tileSize_, tileSize_});
    }
    Image image() const;

private:
    int tileSize_;
    std::map<std::vector<Pixel>, int> ids_;
};

} // namespace mortar
