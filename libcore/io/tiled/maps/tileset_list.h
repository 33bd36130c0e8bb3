#pragma once

#include "libcore/io/exported_art.h"
#include "libcore/io/tiled/maps/tile_data.h"
#include "libcore/model/map/atlas.h"
#include "libcore/model/map/map.h"

#include <nlohmann/json.hpp>

namespace mortar {

/// The tilesets of a Tiled map that is put together from a designer's rooms, and their gids.
class TilesetList {
public:
    TilesetList(const Map& map, ExportedArt& art);

    /// 0 for a tile that has no image.
    Gid gidOf(int tileset, int tile) const;
    static bool hasTilesFor(const MapLayer& layer, const RoomKit& kit) {
        return !layer.values.empty() && layer.grid == kit.tileSize && layer.offset == Point();
    }
    /// For such an IntGrid: a plain tile that stands for one of its values.
    Gid gidOf(const MapLayer& layer, int value) const;
    /// For what Tiled's layers cannot hold.
    Atlas& atlas() { return atlas_; }
    Gid gidInAtlas(int tile) const { return nextGid_ + tile; }

    /// Call it last.
    Json list() &&;

private:
    Json describe(const MapTileset& tileset);
    void addValues(const MapLayer& layer);
    Gid add(const Json& tileset, int ids);

    const Map& map_;
    const RoomKit& kit_;
    ExportedArt& art_;
    Json list_;
    Gid nextGid_ = 1;
    std::vector<Gid> firstGids_;
    /// Of the artist's own file, if the first tileset was copied from one.
    Gid originalGid_ = 0;
    std::map<const MapLayer*, Gid> valueGids_;
    Atlas atlas_;
};

/// Makes each property of these types, however deep in `value`, what `change` gives for it.
void changeProperties(Json& value, std::string_view type, const std::function<Json(const Json&)>& change);
/// Its properties that name files were written in `owner`.
void rebaseFiles(Json& value, const std::string& owner, const ExportedArt& art);

} // namespace mortar
