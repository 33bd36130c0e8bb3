#include "libcore/model/moves/move_map.h"

namespace mortar {

MoveMap::MoveMap(const std::vector<PlacedGround>& rooms, std::vector<Passage> doors, const StopToken& stop)
    : doors_(std::move(doors)) {
    for (int room = 0; room < std::ssize(rooms); ++room) {
        throwIfStopped(stop);
        const Point origin = rooms[room].origin;
        const Grid<Terrain>& tiles = rooms[room].ground->tiles;
        forEachPoint(tiles.bounds(), stop, [&](Point tile) {
            if (tiles[tile] == Terrain::Outside || cellAt(origin + tile) != outside)
                return;
            cellAt_.set(origin + tile, tiles[tile] == Terrain::Solid ? solid : size());
            if (tiles[tile] != Terrain::Solid)
                cells_.push_back({origin + tile, tiles[tile], room});
        });
        for (DeclaredWay way : rooms[room].ground->ways) {
            std::tie(way.from, way.to) = std::pair(origin + way.from, origin + way.to);
            ways_.push_back(std::move(way));
        }
    }
    for (int cell = firstOpen; cell < size(); ++cell) {
        throwIfStopped(stop, cell);
        for (std::size_t side = 0; side < stepOfSide.size(); ++side)
            cells_[cell].neighbours[side] = cellAt(cells_[cell].at + stepOfSide[side]);
    }
    for (int door = 0; door < std::ssize(doors_); ++door)
        if (!doors_[door].stairs && (doors_[door].isLocked || doors_[door].way != Way::Both))
            forEachPoint(doors_[door].tiles, [&](Point tile) {
                if (cellAt(tile) >= firstOpen)
                    cells_[cellAt(tile)].door = door;
            });
}

} // namespace mortar
