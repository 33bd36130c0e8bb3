#pragma once

#include "libcore/rooms/sources/ground.h"
#include "libcore/rooms/sources/source.h"

namespace mortar {

/// What the tiles of a room are to become, and the prefab whose style they are to have. The room is that
/// prefab as it was drawn, or else a corridor, which starts blank and has the same layers.
struct RoomChange {
    const SourcePrefabs& source;
    const Prefab& model;
    /// `before` is all `Outside` for a corridor.
    Grid<Terrain> before;
    Grid<Terrain> after;
    /// Not 0 at the tiles that are to be drawn anew.
    TileMask isChanged;
    /// The materials that were painted by hand, and null elsewhere. It is empty if there are none.
    Grid<const Material*> paint;
    /// A corridor's two ends.
    std::vector<Socket> openEnds;
    bool isBlank = false;
    /// The positions of the kit's layers that hold the art of doors, and are not redrawn.
    std::vector<int> doorLayers;
    /// How the source marks ladders and the like.
    std::map<Terrain, TerrainPick> terrains;

    const RoomKit& kit() const { return *source.kit; }
    const DrawnRoom& drawn() const { return kit().rooms[model.room]; }
};

/// The cells of a layer's own grid whose middles lie on a tile. A cell that is larger than a tile belongs to
/// just one.
inline Rect cellsOnTile(Point tile, int tileSize, int grid, Point offset) {
    const auto firstCellOf = [&](Point corner) {
        return cellHolding(Point{corner.x * tileSize + (grid - 1) / 2, corner.y * tileSize + (grid - 1) / 2} -
                               offset,
                           {grid, grid});
    };
    const Point first = firstCellOf(tile);
    const Point end = firstCellOf(tile + Point{1, 1});
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

} // namespace mortar
