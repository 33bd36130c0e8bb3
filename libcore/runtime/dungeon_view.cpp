#include "libcore/runtime/dungeon_view.h"

#include "libcore/art/dressing.h"
#include "libcore/generate/dungeon_map.h"
#include "libcore/model/doors.h"
#include "libcore/model/property_file.h"
#include "libcore/serialize/dungeon/dungeon_file.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

static_assert(MORTAR_LEFT == static_cast<int>(Side::Left) &&
              MORTAR_SHORTCUT == static_cast<int>(Way::Shortcut));

mortar_box boxOf(const Rect& box) {
    return {box.x, box.y, box.width, box.height};
}

std::int32_t countOf(const auto& items) {
    return static_cast<std::int32_t>(items.size());
}

std::int32_t flagOf(bool flag) {
    return flag ? 1 : 0;
}

} // namespace

DungeonView::DungeonView(std::shared_ptr<const OpenPack> pack, Dungeon dungeon)
    : pack_(std::move(pack)), dungeon_(std::move(dungeon)),
      look_(dungeon_.collage ? Pack::SheetLook() : pack_->pack().lookOf(dungeon_.attempt.seed)),
      criticalPath_(dungeon_.connectivity->criticalPath ? roomsOf(dungeon_.criticalPath())
                                                        : std::vector<int>()) {
    const Recipe& recipe = dungeon_.recipe;
    for (const TileKind& kind : dungeon_.contents.legend.kinds)
        kinds.push_back({sizeof(mortar_kind), kind.sign, flagOf(kind.terrain != Terrain::Solid),
                         flagOf(kind.terrain == Terrain::Hazard), kind.name.c_str()});
    for (const std::string& name : keyNames(recipe))
        keys.push_back({sizeof(mortar_key), flagOf(recipe.keySpec(name).spent), store_.text(name),
                        flagOf(recipe.keySpec(name).taken == Taken::OnEntering)});
    info = {.size = sizeof(mortar_info),
            .seed = dungeon_.attempt.seed,
            .attempt = dungeon_.attempt.number,
            .width = dungeon_.contents.tiles.width(),
            .height = dungeon_.contents.tiles.height(),
            .tile_size = dungeon_.collage ? dungeon_.collage->kit.tileSize : look_.look.tileSet->tileSize,
            .layer_count =
                dungeon_.collage ? countOf(dungeon_.collage->kit.layers) : countOf(chunkLayerNames),
            .kind_count = countOf(kinds),
            .key_count = countOf(keys),
            .critical_path_length = countOf(criticalPath_),
            .critical_path = criticalPath_.data(),
            .map = reinterpret_cast<const std::uint8_t*>(dungeon_.contents.tiles.cells().data()),
            .recipe = recipe.name.c_str(),
            .palette = look_.look.palette.name.c_str(),
            .tileset = dungeon_.collage ? "" : look_.look.tileSet->name.c_str()};
    addRooms();
    addDoors();
    addPlacedObjects();
    for (int room = 0; dungeon_.collage && room < countOf(rooms); ++room)
        addObjectsOfPrefab(room);
    info.room_count = countOf(rooms);
    info.door_count = countOf(doors);
    info.object_count = countOf(objects);
}

void DungeonView::addRooms() {
    const Recipe& recipe = dungeon_.recipe;
    const RoomSpec filler;
    for (const Room& room : dungeon_.layout().rooms) {
        const int id = countOf(rooms);
        const RoomSpec& spec = room.spec == none ? filler : recipe.rooms[room.spec];
        Json properties = dungeon_.collage ? *dungeon_.collage->rooms[id].room->properties : Json::object();
        properties.update(propertiesJson(spec.properties));
        rooms.push_back({sizeof(mortar_room), boxOf(room.box.scaled(recipe.chunk)),
                         dungeon_.connectivity->depth[id], flagOf(room.orientation.mirrored),
                         room.orientation.turns, store_.text(spec.name), store_.text(room.kind()),
                         drawingOf(dungeon_.layout(), room).c_str(),
                         store_.list(keysIn(dungeon_.layout(), id)), store_.list(spec.tags),
                         store_.properties(properties)});
    }
}

void DungeonView::addDoors() {
    for (const Door& door : dungeon_.layout().doors) {
        const Gate& gate = gateOf(dungeon_.layout(), door);
        doors.push_back({sizeof(mortar_door), boxOf(doorTiles(door, dungeon_.recipe.chunk)), door.from,
                         door.to, static_cast<int>(door.side), static_cast<int>(gate.way), gate.label.c_str(),
                         store_.list(gate.lock), store_.properties(gate.properties)});
    }
}

void DungeonView::addPlacedObjects() {
    for (const MapObject& object : dungeon_.contents.objects) {
        const Rect pixels = object.box.scaled({info.tile_size, info.tile_size});
        const TileSet* set = look_.look.tileSet.get();
        objects.push_back({sizeof(mortar_object), boxOf(object.box), object.room,
                           static_cast<float>(pixels.x), static_cast<float>(pixels.y),
                           static_cast<float>(pixels.width), static_cast<float>(pixels.height), 0,
                           object.type.c_str(), object.name.c_str(), object.layer.c_str(),
                           set == nullptr ? nullptr
                                          : store_.sprite({pixels.x, pixels.y, look_.sheet,
                                                           boxOf(set->inPixels(set->spriteOf(object.type))),
                                                           0, 1, object.room}),
                           store_.properties(object.properties)});
    }
}

void DungeonView::addObjectsOfPrefab(int room) {
    const PlacedRoom& placed = dungeon_.collage->rooms[room];
    for (int layer = 0; layer < countOf(placed.room->layers); ++layer) {
        const RoomLayer& drawn = placed.room->layers[layer];
        for (int index = 0; index < countOf(drawn.objects); ++index) {
            if (placed.markers.contains({layer, index}))
                continue;
            RoomObject object = drawn.objects[index];
            object.at = object.at + Position::of(placed.origin);
            const Position corner = object.corner();
            const std::optional<mortar_tile> sprite = object.tileset == none
                                                          ? std::nullopt
                                                          : tileOf(object.tileset, object.tile, object.flips,
                                                                   {static_cast<int>(std::lround(corner.x)),
                                                                    static_cast<int>(std::lround(corner.y))},
                                                                   room);
            objects.push_back(
                {sizeof(mortar_object), boxOf(object.tiles(info.tile_size)), room,
                 static_cast<float>(corner.x), static_cast<float>(corner.y),
                 static_cast<float>(object.size.x), static_cast<float>(object.size.y),
                 static_cast<float>(object.rotation), store_.text(object.type), store_.text(object.name),
                 dungeon_.collage->kit.layers[drawn.layer].name.c_str(),
                 sprite ? store_.sprite(*sprite) : nullptr, store_.properties(*object.properties)});
        }
    }
}

std::optional<mortar_tile> DungeonView::tileOf(int tileset, int tile, Flips flips, Point at, int room) {
    const Cutout cutout = dungeon_.collage->kit.tilesets[tileset]->cutoutOf(tile);
    if (!cutout.image)
        return std::nullopt;
    const auto [sheet, isNew] = sheetOf_.try_emplace(cutout.image.get());
    if (const Names& sheets = pack_->pack().sheets; isNew)
        sheet->second =
            static_cast<int>(std::find(sheets.begin(), sheets.end(), cutout.image->file) - sheets.begin());
    return mortar_tile{at.x, at.y, sheet->second, boxOf(cutout.box), flips.bits(), 1, room};
}

std::vector<DungeonView::Tiles> DungeonView::tilesOfSheet() const {
    const TileSet& set = *look_.look.tileSet;
    const int columns = set.columns();
    const int size = set.tileSize;
    std::size_t area = 0;
    for (const mortar_room& room : rooms)
        area += static_cast<std::size_t>(room.box.width) * room.box.height;
    std::vector<Tiles> all(info.layer_count);
    all[0].reserve(area);
    for (int room = 0; room < info.room_count; ++room) {
        forEachPoint(dungeon_.layout().tilesOf(room), [&](Point place) {
            const TileColumn ids = tilesAt(dungeon_.contents, set, place);
            for (std::size_t layer = 0; layer < ids.size(); ++layer)
                if (const TileId id = ids[layer]; id != noTile)
                    all[layer].push_back({place.x * size,
                                          place.y * size,
                                          look_.sheet,
                                          {id % columns * size, id / columns * size, size, size},
                                          0,
                                          1,
                                          room});
        });
    }
    return all;
}

std::vector<DungeonView::Tiles> DungeonView::tilesOfPrefabs() {
    std::vector<Tiles> all(info.layer_count);
    for (int room = 0; room < info.room_count; ++room) {
        const PlacedRoom& placed = dungeon_.collage->rooms[room];
        for (const RoomLayer& layer : placed.room->layers)
            for (const PlacedTile& drawn : layer.tiles)
                if (const auto tile = tileOf(drawn.tileset, drawn.tile, drawn.flips,
                                             placed.origin + drawn.box.origin(), room))
                    all[layer.layer].emplace_back(*tile).opacity =
                        static_cast<float>(drawn.opacity) / PlacedTile::opaque;
    }
    return all;
}

const std::vector<mortar_layer>& DungeonView::layers() {
    if (!layers_.empty())
        return layers_;
    tiles_ = dungeon_.collage ? tilesOfPrefabs() : tilesOfSheet();
    layers_.reserve(tiles_.size());
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        const MapLayer* drawn = dungeon_.collage ? &dungeon_.collage->kit.layers[index] : nullptr;
        layers_.push_back({sizeof(mortar_layer), flagOf(drawn == nullptr || drawn->visible),
                           drawn == nullptr ? 1 : static_cast<float>(drawn->opacity),
                           flagOf(drawn == nullptr && index + 1 == tiles_.size()), countOf(tiles_[index]),
                           tiles_[index].data(),
                           drawn == nullptr ? chunkLayerNames[index] : drawn->name.c_str()});
    }
    return layers_;
}

const std::string& DungeonView::json() {
    if (json_.empty())
        json_ = printMap(dungeon_, look_.look, mapOf(dungeon_, look_.look),
                         dungeon_.collage ? "" : pack_->pack().sheets[look_.sheet]);
    return json_;
}

} // namespace mortar
