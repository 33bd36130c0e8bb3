#pragma once

#include "libcore/furnish/furnishing.h"

namespace mortar {

/// A room of at least 7x5 tiles that shows off a tile set. Its second row, from the left, has wall, floor,
/// the player and water.
inline Furnishing sampleRoom(Size size) {
    Furnishing room{TileMap(size, Tile::Wall), {{.type = std::string(playerType), .box = cellAt({2, 1})}}};
    room.tiles.fill(room.tiles.bounds().grown(-1), Tile::Floor);
    room.tiles.fill({3, 1, 2, 1}, Tile::Water);
    room.tiles.fill({size.width - 2, size.height - 2, 1, 1}, Tile::Wall);
    room.tiles.fill({2, size.height - 1, 2, 1}, Tile::Door);
    room.tiles[{size.width - 2, 1}] = Tile::Pillar;
    return room;
}

} // namespace mortar
