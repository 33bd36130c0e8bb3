#pragma once

#include "libcore/base/names.h"
#include "libcore/model/map/references.h"
#include "libcore/model/map/tile_types.h"
#include "libcore/model/property.h"
#include "libcore/runtime/include/mortar.h"
#include "libcore/runtime/pack.h"

#include <deque>

struct mortar_properties { // NOLINT(readability-identifier-naming): mortar.h names it.
    std::vector<mortar_property> all;
};

namespace mortar {

/// Holds what the structs of mortar.h point to.
class ViewStore {
public:
    const char* text(std::string_view text) { return text.empty() ? "" : texts_.emplace_back(text).c_str(); }
    const char* const* list(const Names& names);

    const mortar_properties* properties(const Properties& own);
    /// Null for an empty list.
    template <typename Item>
    const Item* keep(std::vector<Item> items) {
        if (items.empty())
            return nullptr;
        const auto kept = std::make_shared<const std::vector<Item>>(std::move(items));
        arrays_.push_back(kept);
        return kept->data();
    }

private:
    std::deque<std::string> texts_;
    std::deque<std::vector<const char*>> lists_;
    std::deque<mortar_properties> properties_{1};
    std::vector<std::shared_ptr<const void>> arrays_;
};

/// A dungeon in the structs of mortar.h.
class DungeonView {
public:
    DungeonView(std::shared_ptr<const OpenPack> pack, Dungeon dungeon);
    DungeonView(const DungeonView&) = delete;
    DungeonView& operator=(const DungeonView&) = delete;

    // These are made when they are first asked for.
    const std::vector<mortar_layer>& layers(int floor);
    const std::vector<mortar_tile_type>& tileTypes();
    /// Null if there is none.
    const mortar_room_layer* roomLayer(int room, int layer);
    const std::string& json();

    mortar_info info{};
    std::vector<mortar_floor> floors;
    std::vector<mortar_kind> kinds;
    std::vector<mortar_room> rooms;
    std::vector<mortar_door> doors;
    std::vector<mortar_key> keys;
    std::vector<mortar_object> objects;

private:
    struct TileList {
        std::vector<mortar_tile> tiles;
        std::vector<mortar_tile_details> details;
    };

    void addFloors();
    void addRooms();
    void addDoors();
    mortar_object objectOf(const MapObject& object);
    /// Mortar's own picture of this name, or else its marker, at a box of tiles. Null if the pack has none.
    const mortar_tile* ownPictureOf(std::string_view name, const Rect& tiles, int room);
    TileList tilesOf(int floor, int layer);
    mortar_layer layerOf(int floor, int index);
    int typeOf(Sprite tile);
    /// Its position among the pack's sheets.
    int sheetOf(const MapImage& image);

    std::shared_ptr<const OpenPack> pack_;
    Dungeon dungeon_;
    /// Empty with prefabs.
    Pack::DrawnLook look_;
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
    std::string json_;
};

} // namespace mortar
