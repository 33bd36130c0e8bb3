#pragma once

#include "libcore/runtime/open_pack.h"
#include "libcore/runtime/view_store.h"

namespace mortar {

/// A dungeon in the structs of mortar.h.
class DungeonView {
public:
    DungeonView(std::shared_ptr<const OpenPack> pack, Dungeon dungeon);
    DungeonView(const DungeonView&) = delete;
    DungeonView& operator=(const DungeonView&) = delete;

    // Both are made when they are first asked for.
    const std::vector<mortar_layer>& layers();
    const std::string& json();

    mortar_info info{};
    std::vector<mortar_kind> kinds;
    std::vector<mortar_room> rooms;
    std::vector<mortar_door> doors;
    std::vector<mortar_key> keys;
    std::vector<mortar_object> objects;

private:
    using Tiles = std::vector<mortar_tile>;

    void addRooms();
    void addDoors();
    void addObject(const MapObject& object);
    /// Its position among the pack's sheets.
    int sheetOf(const MapImage& image);
    /// Nothing if it has no image. `at` is in pixels.
    std::optional<mortar_tile> tileOf(const Sprite& sprite, Flips flips, Point at, int room);

    std::shared_ptr<const OpenPack> pack_;
    Dungeon dungeon_;
    /// Empty with prefabs.
    Pack::SheetLook look_;
    Map map_;
    ViewStore store_;
    std::vector<int> criticalPath_;
    std::map<const MapImage*, int> sheetOf_;
    std::vector<Tiles> tiles_;
    std::vector<mortar_layer> layers_;
    std::string json_;
};

} // namespace mortar
