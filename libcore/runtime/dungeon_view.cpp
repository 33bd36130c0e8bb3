#include "libcore/runtime/dungeon_view.h"

#include "libcore/generate/dungeon_map.h"
#include "libcore/model/map/tile_drawing.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/serialize/dungeon/dungeon_file.h"

#include <cmath>

namespace mortar {
namespace {

static_assert(MORTAR_LEFT == static_cast<int>(Side::Left) &&
              MORTAR_SHORTCUT == static_cast<int>(Way::Shortcut) &&
              MORTAR_LABEL == static_cast<int>(MapObject::Shape::Text));

mortar_box boxOf(const Rect& box) {
    return {box.x, box.y, box.width, box.height};
}

std::int32_t countOf(const auto& items) {
    return static_cast<std::int32_t>(items.size());
}

std::int32_t flagOf(bool flag) {
    return flag ? 1 : 0;
}

/// The type and the number of a value, which are those of its plain JSON.
std::pair<std::int32_t, double> typeAndNumberOf(const PropertyValue& value) {
    if (const auto* reference = value.as<Reference>(); reference != nullptr && reference->isNumber())
        return {MORTAR_NUMBER, static_cast<double>(std::stoll(reference->id))};
    if (const std::optional<double> number = value.number())
        return {MORTAR_NUMBER, *number};
    if (const auto* flag = value.as<bool>())
        return {MORTAR_FLAG, flagOf(*flag)};
    const bool isText = value.as<std::string>() != nullptr || value.as<FilePath>() != nullptr ||
                        value.as<ColourCode>() != nullptr;
    return {isText ? MORTAR_TEXT : MORTAR_JSON, 0};
}

Properties membersOfValue(const PropertyValue& value) {
    if (const auto* members = value.as<Properties>())
        return *members;
    if (const auto* cell = value.as<Point>())
        return {{"cx", cell->x}, {"cy", cell->y}};
    Properties numbered;
    if (const auto* items = value.as<PropertyValue::List>())
        for (const PropertyValue& item : *items)
            numbered.push_back({std::to_string(numbered.size()), item});
    return numbered;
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
    for (const Property& property : own) {
        const auto [type, number] = typeAndNumberOf(property.value);
        const auto* reference = property.value.as<Reference>();
        const ReferenceTarget target = reference == nullptr ? ReferenceTarget() : reference->target;
        kept.all.push_back({sizeof(mortar_property), type, number, text(property.name),
                            text(property.value.text()), properties(membersOfValue(property.value)),
                            target.index, target.door});
    }
    return &kept;
}

DungeonView::DungeonView(std::shared_ptr<const OpenPack> pack, Dungeon dungeon)
    : pack_(std::move(pack)), dungeon_(std::move(dungeon)),
      look_(dungeon_.ownArt ? Pack::DrawnLook() : pack_->pack().lookOf(dungeon_.attempt.seed)),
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
    addFloors();
    const mortar_floor& ground = floors[-map_.floors[0].number];
    info = {.size = sizeof(mortar_info),
            .seed = dungeon_.attempt.seed,
            .attempt = dungeon_.attempt.number,
            .width = map_.size.width,
            .height = map_.size.height,
            .tile_size = map_.kit.tileSize,
            .layer_count = countOf(map_.kit.layers),
            .kind_count = countOf(kinds),
            .key_count = countOf(keys),
            .critical_path_length = countOf(criticalPath_),
            .critical_path = criticalPath_.data(),
            .map = ground.map,
            .recipe = recipe.name.c_str(),
            .palette = ground.palette,
            .tileset = ground.tileset,
            .floor_count = countOf(floors),
            .lowest_floor = floors[0].floor};
    addRooms();
    addDoors();

    for (const MapObject& object : map_.objects) {
        mortar_object& thing = objects.emplace_back(objectOf(object));
        if (thing.sprite != nullptr)
            continue;
        thing.sprite = ownPictureOf(object.spriteName(), object.box, object.room);
        if (thing.sprite != nullptr)
            std::tie(thing.sprite_width, thing.sprite_height) = std::tie(thing.width, thing.height);
    }
    for (int room = 0; room < countOf(rooms); ++room)
        for (const MapObject& object : map_.drawnObjectsOf(room))
            objects.push_back(objectOf(object));
    info.room_count = countOf(rooms);
    info.door_count = countOf(doors);
    info.object_count = countOf(objects);
}

void DungeonView::addFloors() {
    for (const MapFloor& floor : map_.floors) {
        const Look& look = look_.look.on(floor.number);
        floors.push_back({sizeof(mortar_floor), floor.number, floor.name.c_str(),
                          reinterpret_cast<const std::uint8_t*>(&dungeon_.contents.tiles[floor.origin]),
                          look.palette.name.c_str(), dungeon_.ownArt ? "" : look.tileSet->name.c_str()});
    }
}

void DungeonView::addRooms() {
    const Recipe& recipe = dungeon_.recipe;
    const RoomSpec filler;
    for (const Room& room : dungeon_.layout().rooms) {
        const int id = countOf(rooms);
        const RoomSpec& spec = room.spec == none ? filler : recipe.rooms[room.spec];
        rooms.push_back(
            {sizeof(mortar_room), boxOf(map_.rooms[id].box), dungeon_.connectivity->depth[id],
             flagOf(room.orientation.mirrored), room.orientation.turns, store_.text(spec.name),
             store_.text(room.kind()), drawingOf(dungeon_.layout(), room).c_str(),
             store_.list(keysIn(dungeon_.layout(), id)), store_.list(gameTagsOf(dungeon_, id)),
             store_.properties(references_.follow(overlaid(map_.drawnPropertiesOf(id), spec.properties), id)),
             room.floor});
    }
}

void DungeonView::addDoors() {
    for (const Door& door : dungeon_.layout().doors) {
        const Gate& gate = gateOf(dungeon_.layout(), door);
        doors.push_back({sizeof(mortar_door), boxOf(dungeon_.layout().tilesOnFloor(door)), door.from, door.to,
                         !door.isStairs() ? static_cast<int>(door.side)
                         : door.rise > 0  ? int{MORTAR_UP}
                                          : int{MORTAR_DOWN},
                         static_cast<int>(gate.way), gate.label.c_str(), store_.list(gate.lock),
                         store_.properties(gate.properties), gate.ability.c_str(),
                         map_.rooms[door.from].floor});
        if (dungeon_.ownArt && !gate.lock.empty() && !door.isStairs() &&
            !hasLockArt(dungeon_.recipe, dungeon_.layout(), door))
            doors.back().sprite = ownPictureOf(lockPicture, dungeon_.layout().tilesOnFloor(door), door.to);
    }
}

const mortar_tile* DungeonView::ownPictureOf(std::string_view name, const Rect& tiles, int room) {
    const Pack::OwnPictures& own = pack_->pack().ownPictures;
    const int place = positionOf(own.names, includes(own.names, name) ? name : "marker");
    const Rect pixels = map_.inPixels(tiles);
    return place == none ? nullptr
                         : store_.keep<mortar_tile>({{pixels.x,
                                                      pixels.y,
                                                      own.sheet,
                                                      {place * own.side, 0, own.side, own.side},
                                                      0,
                                                      1,
                                                      room}});
}

mortar_object DungeonView::objectOf(const MapObject& object) {
    const auto real = [](double number) { return static_cast<float>(number); };
    std::vector<float> points;
    for (const Position point : object.points)
        points.insert(points.end(), {real(point.x), real(point.y)});
    const Position corner = object.corner();
    mortar_object thing{
        .size = sizeof(mortar_object),
        .box = boxOf(object.box),
        .room = object.room,
        .x = real(corner.x),
        .y = real(corner.y),
        .width = real(object.size.x),
        .height = real(object.size.y),
        .rotation = real(object.rotation),
        .type = store_.text(object.type),
        .name = store_.text(object.name),
        .layer = store_.text(object.layer),
        .properties = store_.properties(object.room == none
                                            ? object.properties
                                            : references_.follow(object.properties, object.room, &object)),
        .id = store_.text(object.id),
        .points = store_.keep(std::move(points)),
        .point_count = countOf(object.points),
        .shape = static_cast<std::int32_t>(object.shape),
        .visible = flagOf(object.visible),
        .opacity = real(object.opacity),
        .tile_type = none,
        .floor = object.room == none ? 0 : map_.rooms[object.room].floor,
        .door = object.door};
    if (object.tileset == none)
        return thing;
    const MapTileset& tileset = *map_.kit.tilesets[object.tileset];
    const Cutout cutout = tileset.cutoutOf(tileset.shownFor(object.tile));
    if (!cutout.image)
        return thing;
    const MapObject picture = tileset.pictureBoxOf(object);
    thing.sprite = store_.keep<mortar_tile>(
        {{static_cast<int>(std::lround(picture.at.x)), static_cast<int>(std::lround(picture.at.y)),
          sheetOf(*cutout.image), boxOf(cutout.box), object.flips.bits(), object.visible ? thing.opacity : 0,
          object.room}});
    thing.sprite_width = real(picture.size.x);
    thing.sprite_height = real(picture.size.y);
    thing.tile_type = typeOf({object.tileset, object.tile});
    return thing;
}

int DungeonView::typeOf(Sprite tile) {
    if (!types_)
        types_.emplace(map_);
    return types_->numberOf(tile);
}

int DungeonView::sheetOf(const MapImage& image) {
    const auto [sheet, isNew] = sheetOf_.try_emplace(&image);
    if (const Names& sheets = pack_->pack().sheets; isNew)
        sheet->second = dungeon_.ownArt ? positionOf(sheets, image.file) : look_.sheets.at(image.file);
    return sheet->second;
}

DungeonView::TileList DungeonView::tilesOf(int floor, int layer) {
    // Looking up a tile's picture and type costs more than all else here, and a layer repeats few tiles
    // often.
    struct Known {
        Sprite sprite{none, noTile};
        int sheet = none;
        mortar_box source{};
        int type = none;
    };
    std::array<Known, 256> cache;
    TileList list;
    std::size_t count = 0;
    for (int room = 0; room < info.room_count; ++room)
        if (map_.rooms[room].floor == floor)
            map_.forEachTile(layer, room, [&count](const PlacedTile&) { ++count; });
    list.tiles.reserve(count);
    list.details.reserve(count);
    for (int room = 0; room < info.room_count; ++room) {
        if (map_.rooms[room].floor != floor)
            continue;
        const DrawnRoom& drawn = *map_.rooms[room].drawn;
        map_.forEachTile(layer, room, [&, origin = map_.originOf(room)](const PlacedTile& placed) {
            Known& known = cache[static_cast<std::size_t>(placed.tile) % cache.size()];
            Rect box = placed.box;
            // A tile that is clipped to its room has a picture of its own.
            if (drawn.clipsTiles || known.sprite.tile != placed.tile ||
                known.sprite.tileset != placed.tileset) {
                const ShownTile shown = shownPartOf(placed, drawn, map_.kit);
                if (!shown.cutout.image)
                    return;
                const Sprite sprite{placed.tileset, placed.tile};
                known = {drawn.clipsTiles ? Known().sprite : sprite, sheetOf(*shown.cutout.image),
                         boxOf(shown.cutout.box), typeOf(sprite)};
                box = shown.box;
            }
            list.tiles.push_back(
                {origin.x + box.x, origin.y + box.y, known.sheet, known.source, placed.flips.bits(),
                 static_cast<float>(static_cast<double>(placed.opacity) / PlacedTile::opaque), room});
            list.details.push_back({known.type, box.width, box.height});
        });
    }
    return list;
}

mortar_layer DungeonView::layerOf(int floor, int index) {
    auto [tiles, details] = tilesOf(floor, index);
    const MapLayer& layer = map_.kit.layers[index];
    Properties valueNames;
    for (const GridValue& value : layer.values)
        valueNames.push_back({value.name, value.value});
    const std::int32_t count = countOf(tiles);
    return {.size = sizeof(mortar_layer),
            .visible = flagOf(layer.visible),
            .opacity = static_cast<float>(layer.opacity),
            .holds_locks = flagOf(layer.holdsLocks),
            .tile_count = count,
            .tiles = store_.keep(std::move(tiles)),
            .name = layer.name.c_str(),
            .details = store_.keep(std::move(details)),
            .properties = store_.properties(map_.usualPropertiesOf(index)),
            .value_names = store_.properties(valueNames),
            .tint = layer.tint.argb,
            .parallax_x = static_cast<float>(layer.parallax.x),
            .parallax_y = static_cast<float>(layer.parallax.y),
            .top_down = flagOf(layer.holdsObjects && layer.drawsTopDown),
            .overhead = flagOf(layer.isOverhead)};
}

const std::vector<mortar_layer>& DungeonView::layers(int floor) {
    if (layers_.contains(floor))
        return layers_.at(floor);
    if (layers_.empty())
        dress(map_, dungeon_, look_.look);
    std::vector<mortar_layer> all(info.layer_count);
    for (int index = 0; index < info.layer_count; ++index)
        all[index] = layerOf(floor, index);
    return layers_[floor] = std::move(all);
}

const mortar_room_layer* DungeonView::roomLayer(int room, int layer) {
    if (room < 0 || room >= info.room_count)
        return nullptr;
    const std::vector<RoomLayer>& own = map_.rooms[room].drawn->layers;
    const auto found = std::ranges::find(own, layer, &RoomLayer::layer);
    if (found == own.end())
        return nullptr;
    if (const Point origin = map_.originOf(room) + found->offset; !roomLayers_.contains({room, layer}))
        roomLayers_.emplace(
            std::pair(room, layer),
            mortar_room_layer{sizeof(mortar_room_layer), origin.x, origin.y, map_.kit.layers[layer].grid,
                              found->values.width(), found->values.height(), found->values.cells().data(),
                              store_.properties(references_.follow(found->allProperties(), room))});
    return &roomLayers_.at({room, layer});
}

const std::vector<mortar_tile_type>& DungeonView::tileTypes() {
    if (!tileTypes_.empty())
        return tileTypes_;
    std::vector<mortar_tile_type> all;
    for (const Sprite tile : types_.emplace(map_).all) {
        const MapTileset& tileset = *map_.kit.tilesets[tile.tileset];
        const TileData data = allDataOf(tileset, tile.tile);
        std::vector<const mortar_object*> shapes;
        for (const MapObject& shape : data.shapes)
            shapes.push_back(store_.keep<mortar_object>({objectOf(shape)}));
        std::vector<mortar_frame> frames;
        for (const AnimationFrame& frame : data.frames) {
            const Cutout cutout = tileset.cutoutOf(frame.tile);
            frames.push_back(
                {cutout.image ? sheetOf(*cutout.image) : none, boxOf(cutout.box), frame.milliseconds});
        }
        all.push_back({sizeof(mortar_tile_type), tile.tile, countOf(data.shapes), countOf(data.frames),
                       tileset.name.c_str(), store_.text(data.type), store_.properties(data.properties),
                       store_.keep(std::move(shapes)), store_.keep(std::move(frames))});
    }
    return tileTypes_ = std::move(all);
}

const std::string& DungeonView::json() {
    if (json_.empty())
        json_ = printMap(dungeon_, look_.look, mapOf(dungeon_, look_.look), [this](const MapImage& image) {
            return dungeon_.ownArt ? image.file : pack_->pack().sheets[look_.sheets.at(image.file)];
        });
    return json_;
}

} // namespace mortar
