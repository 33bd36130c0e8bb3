// Gives a layout of prefabs its art: each room as its designer drew it, with what Mortar has changed drawn in
// the same style.

#include "libcore/base/error.h"
#include "libcore/model/map/oriented_room.h"
#include "libcore/rooms/prefabs/prefab_fitting.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/rooms/prefabs/prefab_stairs.h"
#include "libcore/rooms/redrawing/redrawing.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace mortar {
namespace {

/// Tiled draws most object layers from the top down, so pictures that overlap swap places once their room is
/// turned. Gives the layers of the map's kit in which a room's pictures would change their order.
std::set<int> layersThatTurningReorders(const RoomSettings& settings, const Layout& layout,
                                        const std::vector<KitPlaces>& places) {
    std::set<std::pair<PrefabId, Orientation>> seen;
    std::set<int> layers;
    for (const Room& room : layout.rooms) {
        if (room.orientation == Orientation() || !seen.emplace(room.prefab, room.orientation).second)
            continue;
        const RoomKit& kit = settings.sources[room.prefab.source].kit();
        const DrawnRoom& drawn = kit.rooms[settings[room.prefab].room];
        for (const RoomLayer& layer : drawn.layers) {
            const auto pictures = std::ranges::count_if(
                layer.objects, [](const MapObject& object) { return object.tileset != none; });
            const bool isRotated = std::ranges::any_of(
                layer.objects, [](const MapObject& object) { return object.rotation != 0; });
            if (kit.layers[layer.layer].drawsTopDown && pictures > 1 &&
                (room.orientation.turns != 0 || isRotated))
                layers.insert(places[room.prefab.source].layers[layer.layer]);
        }
    }
    return layers;
}

/// By a marker's layer and its place there: the tiles of its socket, which are empty if that is sealed.
std::map<std::pair<int, int>, Rect> socketsOfMarkers(const Prefab& prefab, const Fitting& fitting) {
    std::map<std::pair<int, int>, Rect> sockets;
    for (int index = 0; index < std::ssize(prefab.sockets); ++index)
        for (const auto& marker : prefab.sockets[index].markers)
            if (Rect& tiles = sockets[marker]; !includes(fitting.sealed, index))
                tiles = prefab.sockets[index].tiles();
    for (const Socket& socket : prefab.closed)
        for (const auto& marker : socket.markers)
            sockets.try_emplace(marker);
    return sockets;
}

class ArtBuilder {
public:
    ArtBuilder(const PrefabMaker& maker, std::map<PrefabId, PrefabStyle>& styles, const Layout& layout)
        : maker_(maker), styles_(styles), settings_(maker.settings), layout_(layout),
          doorways_(doorwaysOf(layout)) {
        std::vector<const RoomKit*> kits;
        for (const Source& source : settings_.sources)
            kits.push_back(&source.kit());
        map_.kit.tileSize = kits[layout.rooms[0].prefab.source]->tileSize;
        places_ = mergeKits(kits, map_.kit);
        fixedOrder_ = layersThatTurningReorders(settings_, layout, places_);
        for (const int layer : fixedOrder_)
            map_.kit.layers[layer].drawsTopDown = false;
        for (std::size_t source = 0; source < kits.size(); ++source)
            takeChoicesOf(settings_.sources[source], places_[source]);
    }

    Map build(std::span<const RoomContents> rooms, const StopToken& stop) && {
        for (int id = 0; id < std::ssize(layout_.rooms); ++id) {
            throwIfStopped(stop);
            const Room& room = layout_.rooms[id];
            MapRoom& placed = map_.rooms.emplace_back(MapRoom{
                .box = room.box, .drawn = artOfRoom(id, rooms[id].tiles), .source = sourceOf(id).read->kit});
            if (std::ranges::all_of(rooms[id].objects,
                                    [](const MapObject& object) { return object.layer.empty(); }))
                continue;
            DrawnRoom withSpawns = *placed.drawn;
            for (const MapObject& object : rooms[id].objects)
                addSpawned(withSpawns, object);
            placed.drawn = std::make_shared<const DrawnRoom>(std::move(withSpawns));
        }
        return std::move(map_);
    }

private:
    const Source& sourceOf(int id) const { return settings_.sources[layout_.rooms[id].prefab.source]; }

    void takeChoicesOf(const Source& source, const KitPlaces& places) {
        // A designer hides the art of one state to see another.
        for (const int layer : doorLayersOf(source))
            map_.kit.layers[places.layers[layer]].visible = true;
        if (includes(source.settings.doors, DoorLook::By::Tiles, &DoorLook::by) &&
            !includes(map_.kit.layers, true, &MapLayer::holdsDoorArt))
            map_.kit.layers.push_back({.name = "door art",
                                       .nativeGroups = std::make_shared<const Json>(Json::array()),
                                       .holdsObjects = true,
                                       .grid = map_.kit.tileSize,
                                       .native = std::make_shared<const Json>(Json{{"name", "door art"}}),
                                       .holdsDoorArt = true});
        std::map<std::string, Sprite>& sprites = map_.floors[0].sprites;
        for (const auto& [type, picture] : source.settings.pictures)
            if (const int tileset = picture.findIn(source.kit()); tileset != none)
                sprites.try_emplace(type, Sprite{places.tilesets[tileset], picture.first});
    }

    RoomChange changeOf(int id, const Fitting& fitting, const TileMap& tiles) const {
        const Room& room = layout_.rooms[id];
        const Source& source = sourceOf(id);
        const Prefab& prefab = settings_[room.prefab];
        const Size size = fitting.ground.size();
        RoomChange change{
            *source.read,         prefab,
            styles_[room.prefab], room.corridor ? Grid<Terrain>(size, Terrain::Outside) : prefab.ground,
            fitting.ground,       TileList(size)};
        change.doorLayers = doorLayersOf(source);
        change.terrains = source.settings.terrains;
        change.isBlank = room.corridor != nullptr;
        change.openEnds = room.corridor ? room.corridor->sockets : std::vector<Socket>();
        const std::vector<Material>& materials = source.read->materials;
        forEachPoint(Rect::of(size), [&](Point p) {
            const Tile tile = tiles[room.orientation.of(p, size)];
            if (Terrain& ground = change.after[p]; ground != Terrain::Outside && !isDoor(tile))
                ground = tile == Tile::Empty ? Terrain::Solid : terrainOfTile(tile, maker_.tileKinds);
            const int material = tile < firstMaterialTile
                                     ? none
                                     : positionOf(materials, maker_.tileKinds[tile].name, &Material::name);
            if (material != none && change.paint.cells().empty())
                change.paint = Grid<const Material*>(size);
            if (material != none)
                change.paint[p] = &materials[material];
            if (change.after[p] != change.before[p] || material != none)
                change.changed.add(cellAt(p));
        });
        // A door that is drawn on a wall must go if it leads nowhere.
        const bool drawsDoors =
            !source.settings.doors.empty() || source.read->sockets.by == SocketPick::By::Tiles;
        for (const int socket : drawsDoors ? fitting.sealed : std::vector<int>())
            change.changed.add(settings_.socketsOf(room)[socket].tiles());
        return change;
    }

    std::shared_ptr<const DrawnRoom> artOfRoom(int id, const TileMap& tiles) {
        const Room& room = layout_.rooms[id];
        const Fitting fitting = fittingOf(settings_, room, doorways_[id]);
        // Corridor pieces come hundreds of times.
        const bool isUnique = room.corridor || layout_.objectEdits.contains(id) ||
                              (!fitting.stairs.empty() && sourceOf(id).settings.stairs);
        std::shared_ptr<const DrawnRoom>& known = alike_[{room.prefab,
                                                          room.orientation,
                                                          isUnique ? id : none,
                                                          room.spec == none,
                                                          fitting.states,
                                                          {tiles.cells().begin(), tiles.cells().end()}}];
        if (known)
            return known;

        const Source& source = sourceOf(id);
        const RoomChange change = changeOf(id, fitting, tiles);
        DrawnRoom drawn =
            room.corridor ? blankRoomLike(change.drawn(), source.kit(), room.box.size()) : change.drawn();
        if (source.read->isOfFormat2 && !room.corridor && !change.changed.tiles.empty())
            redrawTiles(drawn, restoreFormat2Seals(drawn, change, fitting.ground));
        else
            redrawTiles(drawn, change);
        const std::vector<std::set<int>> cutAway = redrawObjects(drawn, change);
        std::vector<SocketUse> uses;
        if (!room.corridor) {
            keepObjects(drawn, id, fitting, cutAway);
            uses = usesOfSockets(room, fitting);
            chooseDrawnDoorArt(drawn, source, room.orientation, uses);
        }
        drawn = oriented(std::move(drawn), room.orientation, source.kit());
        std::vector<MapObject> doorArt = pickedDoorArt(drawn, source, room.orientation, uses);
        places_[room.prefab.source].move(drawn);
        for (MapObject& object : doorArt)
            for (const std::string& instance : instancesOf(layout_, id, object.id)) {
                object.id = instance;
                addDoorArt(drawn, object, places_[room.prefab.source]);
            }
        applyEdits(drawn, id);
        return known = std::make_shared<const DrawnRoom>(std::move(drawn));
    }

    std::vector<SocketUse> usesOfSockets(const Room& room, const Fitting& fitting) const {
        std::vector<SocketUse> uses;
        for (const Socket& socket : settings_[room.prefab].sockets) {
            const DoorState state = fitting.states[uses.size()];
            uses.push_back({socket, state, room.spec != none || state == DoorState::Locked});
        }
        for (const Socket& socket : settings_[room.prefab].closed)
            uses.push_back({socket, DoorState::Unused, room.spec != none});
        return uses;
    }

    /// The marker of a sealed socket would show the game a door, and so would one of stairs that are not
    /// there.
    void keepObjects(DrawnRoom& room, int id, const Fitting& fitting,
                     const std::vector<std::set<int>>& cutAway) const {
        const Source& source = sourceOf(id);
        const PrefabId prefab = layout_.rooms[id].prefab;
        const std::map<std::pair<int, int>, Rect> openSocketOf = socketsOfMarkers(settings_[prefab], fitting);
        for (int layer = 0; layer < std::ssize(room.layers); ++layer) {
            const MapLayer& about = source.kit().layers[room.layers[layer].layer];
            std::vector<MapObject>& objects = room.layers[layer].objects;
            const std::vector<MapObject> all = std::exchange(objects, {});
            for (int index = 0; index < std::ssize(all); ++index) {
                MapObject object = all[index];
                const auto marker = openSocketOf.find({layer, index});
                const Rect tiles = object.tiles(source.kit().tileSize);
                bool stays = !cutAway[layer].contains(index) && tableMarkedBy(settings_, object) == nullptr;
                object.isMarker = marker != openSocketOf.end() || marksStairs(source.settings, object, about);
                if (marker != openSocketOf.end())
                    stays = stays && !(object.socket = marker->second).empty();
                else if (object.isMarker)
                    stays = stays && std::ranges::any_of(fitting.stairs, [&tiles](Point tile) {
                                return tiles.contains(tile);
                            });
                for (const std::string& instance : stays ? instancesOf(layout_, id, object.id) : Names())
                    objects.emplace_back(object).id = instance;
            }
            if (about.drawsTopDown &&
                fixedOrder_.contains(places_[prefab.source].layers[room.layers[layer].layer]))
                std::ranges::stable_sort(objects, {}, [](const MapObject& object) { return object.at.y; });
        }
    }

    void applyEdits(DrawnRoom& room, int id) const {
        for (RoomLayer& layer : room.layers) {
            for (MapObject& object : layer.objects) {
                const ObjectEdit edit = editOf(layout_, id, object.id);
                object.at = object.at + Position::of(map_.inPixels(cellAt(edit.by)).origin());
                object.name = edit.name.value_or(object.name);
            }
        }
    }

    /// The room's own layer for objects of this name; null if it has none.
    RoomLayer* objectLayerOf(DrawnRoom& room, const std::string& name) const {
        const auto found = std::ranges::find_if(room.layers, [&](const RoomLayer& layer) {
            return map_.kit.layers[layer.layer].holdsObjects && !name.empty() &&
                   map_.kit.layers[layer.layer].name == name;
        });
        return found == room.layers.end() ? nullptr : &*found;
    }

    /// A copy of a designer's object goes on its own layer, and a tile on Mortar's.
    void addDoorArt(DrawnRoom& room, MapObject object, const KitPlaces& places) const {
        const std::string name =
            object.layer.empty() ? map_.kit.layers.back().name : std::exchange(object.layer, {});
        object.tileset = object.tileset == none ? none : places.tilesets[object.tileset];
        RoomLayer* layer = objectLayerOf(room, name);
        if (layer == nullptr) {
            const int place = positionOf(map_.kit.layers, std::pair(name, true), [](const MapLayer& other) {
                return std::pair(other.name, other.holdsObjects);
            });
            if (place == none)
                return;
            layer = &*room.layers.insert(std::ranges::upper_bound(room.layers, place, {}, &RoomLayer::layer),
                                         {.layer = place});
            layer->groupProperties.resize(map_.kit.layers[place].groups.size());
        }
        layer->objects.push_back(std::move(object));
    }

    /// An object that has a layer goes there too, so that an export has it among the room's own.
    void addSpawned(DrawnRoom& room, MapObject spawned) const {
        RoomLayer* layer = objectLayerOf(room, spawned.layer);
        if (layer == nullptr)
            return;
        const Rect box = map_.inPixels(spawned.box);
        spawned.at = Position::of(box.origin());
        spawned.size = Position::of({box.width, box.height});
        spawned.isMarker = true;
        if (const std::optional<Sprite> sprite = map_.floors[0].spriteOf(spawned)) {
            std::tie(spawned.tileset, spawned.tile) = std::tie(sprite->tileset, sprite->tile);
            spawned.pivot.y = 1;
            spawned.at.y += box.height;
        }
        layer->objects.push_back(std::move(spawned));
    }

    const PrefabMaker& maker_;
    std::map<PrefabId, PrefabStyle>& styles_;
    const RoomSettings& settings_;
    const Layout& layout_;
    std::vector<Doorways> doorways_;
    Map map_;
    /// By source.
    std::vector<KitPlaces> places_;
    /// The layers whose objects are to be listed in the order in which they are drawn.
    std::set<int> fixedOrder_;
    std::map<std::tuple<PrefabId, Orientation, int, bool, std::vector<DoorState>, std::vector<Tile>>,
             std::shared_ptr<const DrawnRoom>>
        alike_;
};

} // namespace

/// The art follows the rooms' tiles where those were painted. Objects that have a layer take the place of the
/// tables' markers.
std::shared_ptr<const Map> PrefabMaker::artOf(const Layout& layout, std::span<const RoomContents> rooms,
                                              const StopToken& stop) const {
    const std::scoped_lock lock(stylesMutex_);
    return std::make_shared<const Map>(ArtBuilder(*this, styles_, layout).build(rooms, stop));
}

} // namespace mortar
