#include "libcore/model/map/atlas.h"

namespace mortar {

int Atlas::add(const Grid<Pixel>& tile) {
    return ids_.try_emplace({tile.cells().begin(), tile.cells().end()}, ids_.size()).first->second;
}

std::vector<Atlas::Cell> Atlas::bake(std::span<const ShownTile> tiles, const Rect& area, Colour tint) {
    const Size size{tileSize_, tileSize_};
    std::map<std::pair<int, int>, Grid<Pixel>> drawn;
    for (const ShownTile& tile : tiles) {
        const Rect cells =
            cellAt(cellHolding(tile.box.origin(), size))
                .united(cellAt(cellHolding({tile.box.right() - 1, tile.box.bottom() - 1}, size)));
        forEachPoint(cells.intersected(area), [&](Point cell) {
            drawTile(drawn.try_emplace({cell.y, cell.x}, size).first->second,
                     {-cell.x * tileSize_, -cell.y * tileSize_}, tile, tint);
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
