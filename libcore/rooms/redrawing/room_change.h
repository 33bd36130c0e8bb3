#pragma once

#include "libcore/rooms/redrawing/examples.h"
#include "libcore/rooms/redrawing/terrain_style.h"
#include "libcore/rooms/sources/ground.h"
#include "libcore/rooms/sources/source.h"

namespace mortar {

/// Terrain sets are given as a tileset, and a position among its sets.
struct LayerStyle {
    /// The set that the layer is drawn with.
    std::optional<std::pair<int, int>> ownSet;
    std::map<std::pair<int, int>, TerrainStyle> terrains;
};

/// What redrawing learns from a whole prefab when it first needs it. It is kept, so that a change costs by
/// its own size and not by the prefab's.
struct PrefabStyle {
    std::optional<EnumSet<Terrain>> grounds;
    std::optional<PrefabArt> art;
    std::optional<Examples> examples;
    /// By their positions in the room.
    std::map<int, LayerStyle> layers;
};

/// Some tiles, both listed and marked.
struct TileList {
    std::vector<Point> tiles;
    TileMask mask;

    explicit TileList(Size size) : mask(size) {}
    bool contains(Point tile) const { return mask[tile] != 0; }

    void add(const Rect& area) {
        forEachPoint(area.intersected(mask.bounds()), [this](Point tile) {
            if (std::exchange(mask[tile], 1) == 0)
                tiles.push_back(tile);
        });
    }
};

/// What the tiles of a room are to become, and the prefab whose style they are to have. The room is that
/// prefab as it was drawn, or else a corridor, which starts blank and has the same layers.
struct RoomChange {
    const SourcePrefabs& source;
    const Prefab& prefab;
    PrefabStyle& style;
    /// `before` is all `Outside` for a corridor.
    Grid<Terrain> before;
    Grid<Terrain> after;
    /// The tiles that are to be drawn anew.
    TileList changed;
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
    const DrawnRoom& drawn() const { return kit().rooms[prefab.room]; }

    /// The changed tiles, and all within `reach` of one.
    TileList surroundings(int reach) const {
        TileList near(after.size());
        for (const Point tile : changed.tiles)
            near.add(cellAt(tile).grown(reach));
        return near;
    }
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
