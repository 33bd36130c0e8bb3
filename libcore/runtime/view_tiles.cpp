#include "libcore/model/map/tile_drawing.h"
#include "libcore/runtime/dungeon_view.h"

namespace mortar {

[[gnu::flatten]] const LayerTiles& DungeonView::tilesOf(int floor, int layer) {
    memory_->lists.resize(std::max(memory_->lists.size(), usedLists_ + 1));
    LayerTiles& list = memory_->lists[usedLists_++];
    list.tiles.clear();
    list.details.clear();
    const auto entryOf = [this](const PlacedTile& placed, const ShownTile& shown) {
        return std::pair(
            mortar_tile{shown.box.x, shown.box.y, sheetOf(*shown.cutout.image), boxOf(shown.cutout.box),
                        placed.flips.bits(), static_cast<float>(shown.opacity)},
            mortar_tile_details{typeOf({placed.tileset, placed.tile}), shown.box.width, shown.box.height});
    };
    const auto add = [&list](const std::pair<mortar_tile, mortar_tile_details>& entry, Point at, int room) {
        mortar_tile& tile = list.tiles.emplace_back(entry.first);
        tile.x = at.x;
        tile.y = at.y;
        tile.room = room;
        list.details.push_back(entry.second);
    };

    // Looking up a tile's picture and type costs more than all else here, and a layer repeats few tiles
    // often.
    struct Known {
        TileId id = noTile;
        std::pair<mortar_tile, mortar_tile_details> entry;
    };
    std::array<Known, 256> cache;
    const MapFloor& own = map_.floor(floor);
    const int size = map_.kit.tileSize;
    for (int room = 0; room < info.room_count; ++room) {
        if (map_.rooms[room].floor != floor)
            continue;
        const DrawnRoom& drawn = *map_.rooms[room].drawn;
        map_.forEachCell(layer, map_.rooms[room].box.moved(own.origin), [&](Point place, TileId id) {
            Known& known = cache[static_cast<std::size_t>(id) % cache.size()];
            if (known.id != id) [[unlikely]] {
                const PlacedTile placed{.box = {0, 0, size, size}, .tileset = own.tileset, .tile = id};
                known = {id, entryOf(placed, shownPartOf(placed, drawn, map_.kit))};
            }
            add(known.entry, (place - own.origin) * size, room);
        });
        for (const RoomLayer& part : drawn.layers)
            for (const PlacedTile& placed :
                 part.layer == layer ? std::span(part.tiles) : std::span<const PlacedTile>())
                if (const ShownTile shown = shownPartOf(placed, drawn, map_.kit); shown.cutout.image)
                    add(entryOf(placed, shown), map_.originOf(room) + shown.box.origin(), room);
    }
    return list;
}

} // namespace mortar
