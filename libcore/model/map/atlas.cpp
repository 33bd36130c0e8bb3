#include "libcore/model/map/atlas.h"

#include "libcore/model/map/tile_drawing.h"

namespace mortar {

int Atlas::add(const Grid<Pixel>& tile) {
    return ids_.try_emplace({tile.cells().begin(), tile.cells().end()}, ids_.size()).first->second;
}

std::vector<Atlas::Cell> Atlas::bake(const RoomKit& kit, std::span<const PlacedTile> tiles, const Rect& area,
                                     Colour tint) {
    std::map<std::pair<int, int>, Grid<Pixel>> drawn;
    for (const PlacedTile& placed : tiles) {
        const Rect cells = cellAt(kit.tileOf(placed.box.origin()))
                               .united(cellAt(kit.tileOf({placed.box.right() - 1, placed.box.bottom() - 1})));
        forEachPoint(cells.intersected(area), [&](Point cell) {
            drawTile(drawn.try_emplace({cell.y, cell.x}, Size{tileSize_, tileSize_}).first->second,
                     {-cell.x * tileSize_, -cell.y * tileSize_}, kit, placed, tint);
        });
    }
    std::vector<Cell> cells;
    for (const auto& [place, pixels] : drawn)
        if (pixels != Grid<Pixel>(pixels.size()))
            cells.push_back({{place.second, place.first}, add(pixels)});
    return cells;
}

Image Atlas::image() const {
    Image sheet{Grid<Pixel>({columns * tileSize_, (sizeOf(ids_) + columns - 1) / columns * tileSize_})};
    Grid<Pixel> tile({tileSize_, tileSize_});
    for (const auto& [pixels, id] : ids_) {
        std::ranges::copy(pixels, tile.cells().begin());
        sheet.pixels.paste(tile, boxOf(id).origin());
    }
    return sheet;
}

} // namespace mortar
