#pragma once

#include "libcore/model/map/references.h"
#include "libcore/model/map/tile_types.h"
#include "libcore/model/room_index.h"
#include "libcore/runtime/pack/open_pack.h"
#include "libcore/runtime/view_store.h"

namespace mortar {

/// A dungeon in the structs of mortar.h.
class DungeonView {
public:
    /// `saved` has the bytes that it was loaded from, if it was. Throws `Stopped` on a stop.
    DungeonView(std::shared_ptr<const OpenPack> pack, Dungeon dungeon, DrawnLook look,
                const StopToken& stop = {}, std::string_view saved = {});
    ~DungeonView();
    DungeonView(const DungeonView&) = delete;
    DungeonView& operator=(const DungeonView&) = delete;

    // These are made when they are first asked for.
    const std::vector<mortar_layer>& layers(int floor);
    const std::vector<mortar_tile_type>& tileTypes();
    /// Null if there is none.
    const mortar_room_layer* roomLayer(int room, int layer);
    const std::string& json();
    const std::string& tiledJson(int floor);
    const std::string& save();

    // The place must be on the map. Each gives `none` if there is none.
    int roomAt(int floor, Point tile);
    int doorAt(int floor, Point tile) const;

    mortar_info info{};
    std::vector<mortar_floor> floors;
    std::vector<mortar_kind> kinds;
    std::vector<mortar_room> rooms;
    std::vector<mortar_door> doors;
    std::vector<mortar_key> keys;
    std::vector<mortar_object> objects;

private:
    void addFloors();
    void addRooms(const StopToken& stop);
    void addDoors(const StopToken& stop);
    mortar_object objectOf(const MapObject& object);
    /// Mortar's own picture of this name, or else its marker, at a box of tiles. Null if the pack has none.
    const mortar_tile* ownPictureOf(std::string_view name, const Rect& tiles, int room);
    /// It is in view_tiles.cpp, which is optimised for speed.
    const LayerTiles& tilesOf(int floor, int layer);
    mortar_layer layerOf(int floor, int index);
    /// With all that its JSON and each floor's Tiled map need.
    const Map& exportedMap();
    int typeOf(Sprite tile);
    /// Its position among the pack's sheets.
    int sheetOf(const MapImage& image);

    std::shared_ptr<const OpenPack> pack_;
    Dungeon dungeon_;
    /// Empty with prefabs.
    DrawnLook look_;
    Map map_;
    References references_{map_};
    std::optional<TileTypes> types_;
    ViewStore store_;
    std::vector<int> criticalPath_;
    std::map<const MapImage*, int> sheetOf_;
    std::vector<mortar_tile_type> tileTypes_;
    std::map<std::pair<int, int>, mortar_room_layer> roomLayers_;
    /// By floor.
    std::map<int, std::vector<mortar_layer>> layers_;
    std::optional<Map> exportedMap_;
    std::string json_;
    std::map<int, std::string> tiledJson_;
    std::string save_;
    std::optional<RoomIndex> roomIndex_;
    /// Null until the tiles are chosen. The first so many of its lists are in use.
    std::unique_ptr<TileMemory> memory_;
    std::size_t usedLists_ = 0;
};

} // namespace mortar
