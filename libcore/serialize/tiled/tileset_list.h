#pragma once

#include "libcore/serialize/tiled/map_files.h"
#include "libcore/serialize/tiled/tile_planes.h"
#include "libcore/serialize/tiled/tiled_json.h"

#include <nlohmann/json.hpp>

namespace mortar {

/// The tilesets that a Tiled map uses, and their gids.
class TilesetList {
public:
    /// `uses` are those of the rooms' tile layers; those of objects and of Mortar's own tiles are found here.
    /// `valueLayers` are the IntGrids whose values become tiles.
    TilesetList(const Map& map, MapFiles& files, std::set<TilesetUse> uses, const Atlas& baked,
                const std::set<int>& valueLayers);

    /// 0 for a tile that has no image.
    Gid gidOf(TilesetUse use, TileId tile) const;
    /// A plain tile that stands for one of an IntGrid's values.
    Gid gidOfValue(int layer, int value) const;

    Json list = Json::array();

private:
    bool isInOriginal(Sprite sprite) const;
    Json describe(TilesetUse use);
    Json embedded(const MapTileset& tileset);
    void addValues(int index);
    Gid add(Json tileset, int ids);

    const Map& map_;
    const RoomKit& kit_;
    MapFiles& files_;
    Gid nextGid_ = 1;
    std::map<TilesetUse, Gid> firstGids_;
    /// Of the artist's own file, if the first tileset was copied from one.
    Gid originalGid_ = 0;
    std::map<int, Gid> valueGids_;
};

} // namespace mortar
