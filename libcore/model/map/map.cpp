#include "libcore/model/map/map.h"

namespace mortar {

Size Map::tilesOf(int sheet) const {
    const Size pixels = sheets[sheet].image.pixels.size();
    return {pixels.width / tileSize, pixels.height / tileSize};
}

Sprite Map::spriteOf(TileId tile) const {
    for (int sheet = 0;; ++sheet) {
        const Size tiles = tilesOf(sheet);
        if (tile < tiles.area())
            return {sheet, cellAt({tile % tiles.width, tile / tiles.width})};
        tile -= static_cast<TileId>(tiles.area());
    }
}

} // namespace mortar
