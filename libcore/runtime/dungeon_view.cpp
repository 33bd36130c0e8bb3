#include "libcore/runtime/dungeon_view.h"

#include "libcore/base/error.h"
#include "libcore/generate/dungeon_map.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/runtime/save/save.h"
#include "libcore/serialize/dungeon/dungeon_file.h"
#include "libcore/serialize/tiled/map_writer.h"
#include "libcore/serialize/tiled/tiled_json.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace mortar {
namespace {

static_assert(MORTAR_LEFT == static_cast<int>(Side::Left) &&
              MORTAR_SHORTCUT == static_cast<int>(Way::Shortcut) &&
              MORTAR_LABEL == static_cast<int>(MapObject::Shape::Text));

/// The sheets of a pack, as a map's images stand for them.
class PackSheets : public MapFiles {
public:
    PackSheets(const PackFile& file, const DrawnLook& look) : file_(file), look_(look) {}

    int placeOf(const MapImage& image) const {
        return look_.sheets.empty() ? positionOf(file_.sheets, image.file) : look_.sheets.at(image.file);
    }

    bool isForGame() const override { return true; }
    const std::string& folder() const override { return folder_; }
    Size pixelSizeOf(const MapImage& image) const override { return file_.sheetSizes[placeOf(image)]; }
    std::string copy(const MapImage& image) override { return file_.sheets[placeOf(image)]; }

private:
    const PackFile& file_;
    const DrawnLook& look_;
    /// A pack's paths start at its own folder already.
    std::string folder_;
};

std::int32_t countOf(const auto& items) {
    return static_cast<std::int32_t>(items.size());
}

std::int32_t flagOf(bool flag) {
    return flag ? 1 : 0;
}

} // namespace

DungeonView::DungeonView(std::shared_ptr<const OpenPack> pack, Dungeon dungeon, DrawnLook look,
                         const StopToken& stop, std::string_view saved)
    : pack_(std::move(pack)), dungeon_(std::move(dungeon)), look_(std::move(look)),
      map_(undressedMapOf(dungeon_, look_.look, TileNotes::None, stop)),
      criticalPath_(dungeon_.connectivity->criticalPath ? roomsOf(dungeon_.criticalPath())
                                                        : std::vector<int>()),
      save_(saved) {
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
    addRooms(stop);
    addDoors(stop);

    objects.reserve(map_.objects.size());
    for (const MapObject& object : map_.objects) {
        throwIfStopped(stop, objects.size());
        mortar_object& thing = objects.emplace_back(objectOf(object));
        if (thing.sprite != nullptr)
            continue;
        thing.sprite = ownPictureOf(object.spriteName(), object.box, object.room);
        if (thing.sprite != nullptr)
            std::tie(thing.sprite_width, thing.sprite_height) = std::tie(thing.width, thing.height);
    }
    for (int room = 0; room < countOf(rooms); ++room) {
        throwIfStopped(stop);
        for (const MapObject& object : map_.drawnObjectsOf(room))
            objects.push_back(objectOf(object));
    }
    info.room_count = countOf(rooms);
    info.door_count = countOf(doors);
    info.object_count = countOf(objects);
}

DungeonView::~DungeonView() {
    if (!memory_)
        return;
    memory_->cells = std::move(map_.cells);
    pack_->tileMemory.keep(std::move(memory_));
}

void DungeonView::addFloors() {
    for (const MapFloor& floor : map_.floors) {
        const Look& look = look_.look.on(floor.number);
        floors.push_back({sizeof(mortar_floor), floor.number, floor.name.c_str(),
                          reinterpret_cast<const std::uint8_t*>(&dungeon_.contents.tiles[floor.origin]),
                          look.palette.name.c_str(), dungeon_.ownArt ? "" : look.tileSet->name.c_str()});
    }
}

void DungeonView::addRooms(const StopToken& stop) {
    const Recipe& recipe = dungeon_.recipe;
    const RoomSpec filler;
    const RoomProgress& progress = dungeon_.connectivity->progress;
    for (const Room& room : dungeon_.layout().rooms) {
        throwIfStopped(stop);
        const int id = countOf(rooms);
        const RoomSpec& spec = room.spec == none ? filler : recipe.rooms[room.spec];
        rooms.push_back(
            {sizeof(mortar_room), boxOf(map_.rooms[id].box), dungeon_.connectivity->depth[id],
             flagOf(room.orientation.mirrored), room.orientation.turns, store_.text(spec.name),
             store_.text(room.kind()), drawingOf(dungeon_.layout(), room).c_str(),
             store_.list(keysIn(dungeon_.layout(), id)), store_.list(gameTagsOf(dungeon_, id)),
             store_.properties(references_.follow(overlaid(map_.drawnPropertiesOf(id), spec.properties), id)),
             room.floor, progress.namedDepth[id], static_cast<float>(progress.share[id])});
    }
}

void DungeonView::addDoors(const StopToken& stop) {
    for (const Door& door : dungeon_.layout().doors) {
        throwIfStopped(stop);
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
    const PackFile::OwnPictures& own = pack_->pack().file->ownPictures;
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
    if (isNew)
        sheet->second = PackSheets(*pack_->pack().file, look_).placeOf(image);
    return sheet->second;
}

mortar_layer DungeonView::layerOf(int floor, int index) {
    const auto& [tiles, details] = tilesOf(floor, index);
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
            .tiles = tiles.empty() ? nullptr : tiles.data(),
            .name = layer.name.c_str(),
            .details = details.empty() ? nullptr : details.data(),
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
    if (!memory_) {
        std::unique_ptr<TileMemory> memory = pack_->tileMemory.take();
        if (memory->cells.size() == map_.cells.size()) {
            std::ranges::for_each(memory->cells, &CellLayer::clear);
            map_.cells = std::move(memory->cells);
        }
        dress(map_, dungeon_, look_.look);
        memory_ = std::move(memory);
    }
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

const Map& DungeonView::exportedMap() {
    if (!exportedMap_)
        exportedMap_ = mapOf(dungeon_, look_.look);
    return *exportedMap_;
}

const std::string& DungeonView::json() {
    if (json_.empty())
        json_ = printMap(dungeon_, look_.look, exportedMap(), [this](const MapImage& image) {
            return PackSheets(*pack_->pack().file, look_).copy(image);
        });
    return json_;
}

const std::string& DungeonView::tiledJson(int floor) {
    std::string& text = tiledJson_[floor];
    if (text.empty()) {
        const Map& map = exportedMap();
        PackSheets sheets(*pack_->pack().file, look_);
        text = printTiledJson(map.floors.size() == 1 ? tiledMapOf(map, sheets)
                                                     : tiledMapOf(map.onFloor(floor), sheets));
    }
    return text;
}

const std::string& DungeonView::save() {
    if (save_.empty())
        save_ = printSave(dungeon_, look_.look);
    return save_;
}

int DungeonView::roomAt(int floor, Point tile) {
    if (!roomIndex_)
        roomIndex_.emplace(dungeon_.layout());
    const Point place = tile + dungeon_.contents.floors.offsetOf(floor);
    return dungeon_.contents.tiles[place] == Tile::Empty ? none : roomIndex_->atTile(place);
}

int DungeonView::doorAt(int floor, Point tile) const {
    // Two doors share a tile if the room between them is one tile long. One that bars the way then counts.
    int found = none;
    for (const MapDoor& door : map_.doors)
        if (door.box.contains(tile) &&
            (map_.rooms[door.from].floor == floor || map_.rooms[door.to].floor == floor) &&
            (found == none || gateOf(dungeon_.layout(), dungeon_.layout().doors[found]).isOpen()))
            found = door.id;
    return found;
}

} // namespace mortar
