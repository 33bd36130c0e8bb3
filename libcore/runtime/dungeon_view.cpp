#include "libcore/runtime/dungeon_view.h"

#include "libcore/generate/dungeon_map.h"
#include "libcore/serialize/dungeon/dungeon_file.h"

#include <cmath>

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

const char* const* ViewStore::list(const Names& names) {
    std::vector<const char*>& list = lists_.emplace_back();
    for (const std::string& name : names)
        list.push_back(text(name));
    list.push_back(nullptr);
    return list.data();
}

const mortar_properties* ViewStore::properties(const Properties& own) {
    mortar_properties& kept = own.empty() ? properties_.front() : properties_.emplace_back();
    for (const auto& [name, value] : own)
        kept.all.push_back({.size = sizeof(mortar_property),
                            .type = value.as<std::string>() != nullptr ? MORTAR_TEXT
                                    : value.number()                   ? MORTAR_NUMBER
                                    : value.as<bool>() != nullptr      ? MORTAR_FLAG
                                                                       : MORTAR_JSON,
                            .number = value.number().value_or(value == PropertyValue(true) ? 1 : 0),
                            .name = text(name),
                            .text = text(value.text())});
    return &kept;
}

DungeonView::DungeonView(std::shared_ptr<const OpenPack> pack, Dungeon dungeon)
    : pack_(std::move(pack)), dungeon_(std::move(dungeon)),
      look_(dungeon_.ownArt ? Pack::SheetLook() : pack_->pack().lookOf(dungeon_.attempt.seed)),
      map_(undressedMapOf(dungeon_, look_.look)),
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
            .tile_size = map_.kit.tileSize,
            .layer_count = countOf(map_.kit.layers),
            .kind_count = countOf(kinds),
            .key_count = countOf(keys),
            .critical_path_length = countOf(criticalPath_),
            .critical_path = criticalPath_.data(),
            .map = reinterpret_cast<const std::uint8_t*>(dungeon_.contents.tiles.cells().data()),
            .recipe = recipe.name.c_str(),
            .palette = look_.look.palette.name.c_str(),
            .tileset = dungeon_.ownArt ? "" : look_.look.tileSet->name.c_str()};
    addRooms();
    addDoors();
    if (!map_.cells.empty())
        sheetOf_[map_.kit.tilesets[0]->image.get()] = look_.sheet;
    for (const MapObject& object : map_.objects)
        addObject(object);
    for (int room = 0; room < countOf(rooms); ++room)
        for (const MapObject& object : map_.drawnObjectsOf(room))
            addObject(object);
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
        rooms.push_back({sizeof(mortar_room), boxOf(room.box.scaled(recipe.chunk)),
                         dungeon_.connectivity->depth[id], flagOf(room.orientation.mirrored),
                         room.orientation.turns, store_.text(spec.name), store_.text(room.kind()),
                         drawingOf(dungeon_.layout(), room).c_str(),
                         store_.list(keysIn(dungeon_.layout(), id)), store_.list(spec.tags),
                         store_.properties(overlaid(map_.rooms[id].drawn->properties, spec.properties))});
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

void DungeonView::addObject(const MapObject& object) {
    const Position corner = object.corner();
    const std::optional<mortar_tile> sprite =
        object.tileset == none
            ? std::nullopt
            : tileOf({object.tileset, object.tile}, object.flips,
                     {static_cast<int>(std::lround(corner.x)), static_cast<int>(std::lround(corner.y))},
                     object.room);
    objects.push_back({sizeof(mortar_object), boxOf(object.box), object.room, static_cast<float>(corner.x),
                       static_cast<float>(corner.y), static_cast<float>(object.size.x),
                       static_cast<float>(object.size.y), static_cast<float>(object.rotation),
                       store_.text(object.type), store_.text(object.name), store_.text(object.layer),
                       sprite ? store_.sprite(*sprite) : nullptr, store_.properties(object.properties)});
}

std::optional<mortar_tile> DungeonView::tileOf(const Sprite& sprite, Flips flips, Point at, int room) {
    const Cutout cutout = map_.kit.tilesets[sprite.tileset]->cutoutOf(sprite.tile);
    if (!cutout.image)
        return std::nullopt;
    return mortar_tile{at.x, at.y, sheetOf(*cutout.image), boxOf(cutout.box), flips.bits(), 1, room};
}

int DungeonView::sheetOf(const MapImage& image) {
    const auto [sheet, isNew] = sheetOf_.try_emplace(&image);
    if (const Names& sheets = pack_->pack().sheets; isNew)
        sheet->second = static_cast<int>(std::ranges::find(sheets, image.file) - sheets.begin());
    return sheet->second;
}

const std::vector<mortar_layer>& DungeonView::layers() {
    if (!layers_.empty())
        return layers_;
    dress(map_, dungeon_, look_.look);
    tiles_.assign(info.layer_count, {});
    std::vector<mortar_layer> all;
    for (int index = 0; index < info.layer_count; ++index) {
        Tiles& tiles = tiles_[index];
        for (int room = 0; room < info.room_count; ++room) {
            map_.forEachTile(index, room, [&, origin = map_.originOf(room)](const PlacedTile& placed) {
                if (const auto tile = tileOf({placed.tileset, placed.tile}, placed.flips,
                                             origin + placed.box.origin(), room))
                    tiles.emplace_back(*tile).opacity =
                        static_cast<float>(placed.opacity) / PlacedTile::opaque;
            });
        }
        const MapLayer& layer = map_.kit.layers[index];
        all.push_back({sizeof(mortar_layer), flagOf(layer.visible), static_cast<float>(layer.opacity),
                       flagOf(layer.holdsLocks), countOf(tiles), tiles.data(), layer.name.c_str()});
    }
    return layers_ = std::move(all);
}

const std::string& DungeonView::json() {
    if (json_.empty())
        json_ = printMap(dungeon_, look_.look, mapOf(dungeon_, look_.look), [this](const MapImage& image) {
            return dungeon_.ownArt ? image.file : pack_->pack().sheets[look_.sheet];
        });
    return json_;
}

} // namespace mortar
