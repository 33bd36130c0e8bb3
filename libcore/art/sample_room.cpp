#include "libcore/art/dressing.h"
#include "libcore/model/doors.h"

namespace mortar {

LevelContents sampleRoom(Size size) {
    LevelContents room{TileMap(size, Tile::Wall), {{.type = std::string(playerType), .box = cellAt({2, 1})}}};
    room.tiles.fill(room.tiles.bounds().grown(-1), Tile::Floor);
    room.tiles.fill({3, 1, 2, 1}, Tile::Water);
    room.tiles[{size.width - 2, size.height - 2}] = Tile::Pillar;
    if (size.width < 9 || size.height < 10) {
        room.tiles.fill({2, size.height - 1, doorWidth, 1}, Tile::Door);
        return room;
    }
    // A larger one is two rooms, which show an open door and a locked one, and how walls end, turn and
    // meet.
    const int partition = size.height / 2 - 1;
    room.tiles.fill({0, partition, size.width, 2}, Tile::Wall);
    room.tiles.fill({3, 1, 2, partition > 4 ? 2 : 1}, Tile::Water);
    room.tiles.fill({size.width - 3, 0, 1, 3}, Tile::Wall);
    room.tiles[{1, size.height - 2}] = Tile::Spikes;
    const auto addDoor = [&](int x, Tile tile) {
        room.tiles.fill(room.doors.emplace_back(DoorSite{{x, partition, doorWidth, 2}}).tiles, tile);
    };
    addDoor(size.width - 4, Tile::Door);
    addDoor(2, Tile::LockedDoor);
    return room;
}

} // namespace mortar
