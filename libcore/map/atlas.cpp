#include "libcore/map/atlas.h"

#include "libcore/map/collage_picture.h"

namespace mortar {

int Atlas::add(const Grid<Pixel>& tile) {
    return ids_.try_emplace({tile.cells().begin(), tile.cells().end()}, ids_.size()).first->second;
}

std::vector<Atlas::Cell> Atlas::bake(const RoomKit& kit, std::span<const Stamp> stamps, const Rect& area,
                                     Colour tint) {
    std::map<std::pair<int, int>, Grid<Pixel>> drawn;
    for (const Stamp& stamp : stamps) {
        const Rect cells = cellAt(kit.tileOf(stamp.box.origin()))
                               .united(cellAt(kit.tileOf({stamp.box.right() - 1, stamp.box.bottom() - 1})));
        forEachPoint(cells.intersected(area), [&](Point cell) {
            drawStamp(drawn.try_emplace({cell.y, cell.x}, Size{tileSize_, tileSize_}).first->second,
                      {-cell.x * tileSize_, -cell.y * tileSize_}, kit, stamp, tint);
        });
    }
    std::vector<Cell> cells;
    for (const auto& [place, pixels] : drawn)
        if (pixels != Grid<Pixel>(pixels.size()))
            cells.push_back({{place.second, place.first}, add(pixels)});
    return cells;
}

Image Atlas::image() const {
    Image sheet{Grid<Pixel>(
        {columns * tileSize_, (static_cast<int>(ids_.size()) + columns - 1) / columns * tileSize_})};
    Grid<Pixel> tile({tileSize_, tileSize_});
    for (const auto& [pixels, id] : ids_) {
        std::copy(pixels.begin(), pixels.end(), tile.cells().begin());
        sheet.pixels.paste(tile, boxOf(id).origin());
    }
    return sheet;
}

} // namespace mortar
