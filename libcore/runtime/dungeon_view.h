#pragma once

#include "libcore/base/names.h"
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
    const mortar_tile* sprite(const mortar_tile& tile) { return &sprites_.emplace_back(tile); }

private:
    std::deque<std::string> texts_;
    std::deque<std::vector<const char*>> lists_;
    std::deque<mortar_properties> properties_{1};
    std::deque<mortar_tile> sprites_;
};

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
