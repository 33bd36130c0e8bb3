// The planner gives stairs only a chunk that both of their rooms have. Their tile is chosen here, once the
// rooms' drawings are known: the one where the stairs disturb those least. Furnishing clears a way to any
// tile, so a poor choice costs looks, and never makes a room impassable.

#include "libcore/model/doors.h"
#include "libcore/rooms/chunks/chunk_maker.h"
#include "libcore/rooms/chunks/room_drawing.h"

#include <climits>

namespace mortar {
namespace {

/// How much stairs on a tile would spoil a drawing, in units of one neighbour that is neither floor nor wall.
int damageOfStairs(const Template& drawing, Point tile) {
    constexpr int ofOwnTile = 6;
    constexpr int ofSpot = 8;
    // A player steps on from below, so that tile is cleared too.
    int damage = drawing.tiles[tile] == Tile::Floor ? 0 : ofOwnTile;
    damage += drawing.tiles[tile + Point{0, 1}] == Tile::Floor ? 0 : ofOwnTile;
    forEachPoint(cellAt(tile).grown(1), [&](Point near) {
        damage += drawing.tiles[near] == Tile::Floor ? 0 : drawing.tiles[near] == Tile::Wall ? 3 : 1;
    });
    for (const Spot& spot : drawing.spots)
        damage += kingMovesBetween(spot.at, tile) <= 1 ? ofSpot : 0;
    return damage;
}

int crowdingOfStairs(const std::vector<Point>& others, Point tile) {
    constexpr int ofNeighbour = 1000;
    constexpr int ofNearOne = 5;
    int crowding = 0;
    for (const Point other : others)
        crowding += kingMovesBetween(tile, other) < 2   ? ofNeighbour
                    : kingMovesBetween(tile, other) < 4 ? ofNearOne
                                                        : 0;
    return crowding;
}

} // namespace

void ChunkMaker::chooseStairsTiles(Layout& layout, Random furnishing) const {
    // By room, as places on its floor.
    std::map<int, std::vector<Point>> taken;
    const auto take = [&](const Door& stairs) {
        for (const int room : {stairs.from, stairs.to})
            taken[room].push_back(doorTiles(stairs, cell).origin());
    };
    for (const Door& door : layout.doors)
        if (door.isStairs() && door.position != 0)
            take(door);
    Random random = furnishing.fork("stairs");
    std::vector<Doorways> doorways;
    for (Door& stairs : layout.doors) {
        if (!stairs.isStairs() || stairs.position != 0)
            continue;
        if (doorways.empty())
            doorways = doorwaysOf(layout);
        const std::array rooms{stairs.from, stairs.to};
        const std::array drawings{drawingOfRoom(settings, layout, rooms[0], doorways[rooms[0]], furnishing),
                                  drawingOfRoom(settings, layout, rooms[1], doorways[rooms[1]], furnishing)};
        const Rect area = tilesForStairs(cell).moved(cellAt(stairs.cell).scaled(cell).origin());
        int least = INT_MAX;
        // Only every other tile, so that even the smallest chunk has 12 places that are no neighbours.
        for (Point tile = area.origin(); tile.y < area.bottom();
             tile = tile.x + 2 < area.right() ? tile + Point{2, 0} : Point{area.x, tile.y + 2}) {
            int cost = random.below(2);
            for (std::size_t end = 0; end < rooms.size(); ++end)
                cost +=
                    damageOfStairs(drawings[end],
                                   tile - layout.boxOnFloor(layout.rooms[rooms[end]]).scaled(cell).origin()) +
                    crowdingOfStairs(taken[rooms[end]], tile);
            if (cost < std::exchange(least, std::min(least, cost)))
                placeDoorAt(stairs, cellAt(tile), cell);
        }
        take(stairs);
    }
}

} // namespace mortar
