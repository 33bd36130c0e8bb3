#pragma once

#include "libcore/art/look.h"
#include "libcore/model/level_contents.h"

namespace mortar {

// Chunk rooms become a map: each place gets the tiles of a look that draw it.

/// With its floors, their sheets, its objects and its layers, which are still empty. The objects lie where
/// the contents have them.
Map undressedMap(const LevelContents& rooms, const Look& look);
/// Without a look.
std::vector<MapFloor> mapFloorsOf(const FloorBands& bands);
/// A tile depends only on its place and the neighbours, so any part of one floor can be dressed alone.
void dress(Map& map, const LevelContents& rooms, const Look& look, const Rect& area);

/// `area` is in tiles.
Image drawContents(const LevelContents& rooms, const Look& look, const Rect& area);

/// A room of at least 7x5 tiles that shows off a tile set. Its second row, from the left, has wall, floor,
/// the player and water.
inline LevelContents sampleRoom(Size size) {
    LevelContents room{TileMap(size, Tile::Wall), {{.type = std::string(playerType), .box = cellAt({2, 1})}}};
    room.tiles.fill(room.tiles.bounds().grown(-1), Tile::Floor);
    room.tiles.fill({3, 1, 2, 1}, Tile::Water);
    room.tiles.fill({size.width - 2, size.height - 2, 1, 1}, Tile::Wall);
    room.tiles.fill({2, size.height - 1, 2, 1}, Tile::Door);
    room.tiles[{size.width - 2, 1}] = Tile::Pillar;
    // A larger one shows how walls end, turn and meet.
    if (const Point middle = room.tiles.bounds().centre(); size.width >= 9 && size.height >= 10) {
        room.tiles.fill({middle.x, middle.y - 1, 2, 2}, Tile::Wall);
        room.tiles.fill({0, middle.y + 1, 3, 1}, Tile::Wall);
        room.tiles.fill({size.width - 4, 0, 1, 3}, Tile::Wall);
    }
    return room;
}

} // namespace mortar
