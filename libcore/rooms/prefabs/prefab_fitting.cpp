#include "libcore/model/doors.h"
#include "libcore/model/map/oriented_room.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/rooms/prefabs/prefab_moves.h"
#include "libcore/rooms/prefabs/prefab_stairs.h"
#include "libcore/rooms/prefabs/sockets.h"

#include <algorithm>
#include <utility>

namespace mortar {
namespace {

/// By `Terrain`.
constexpr std::array tileOfTerrain{Tile::Empty,         Tile::Floor,         Tile::Spikes,
                                   Tile::Wall,          TileKinds::ofOwn(0), TileKinds::ofOwn(1),
                                   TileKinds::ofOwn(2), Tile::Water};

Terrain terrainOfTile(Tile tile, const TileKinds& kinds) {
    const int terrain = positionOf(tileOfTerrain, tile);
    return terrain == none ? kinds[tile].terrain : static_cast<Terrain>(terrain);
}

/// What a room of a layout is to be like, as its prefab was drawn: before it is mirrored or turned.
struct Fitting {
    /// With its unused sockets sealed, and its doors open if they may be carved.
    Grid<Terrain> ground;
    /// Positions in the prefab's sockets.
    std::vector<int> sealed;
    std::vector<Point> stairs;
};

Fitting fittingOf(const RoomSettings& settings, const Room& room, const Doorways& doorways) {
    const Prefab& prefab = settings[room.prefab];
    Fitting fitting{prefab.ground};
    for (const Socket& socket : prefab.closed)
        fitting.ground.fill(socket.tiles(), Terrain::Solid);
    std::vector<Socket> doors;
    for (const Doorway& way : doorways) {
        const Socket door =
            Socket{way.side, way.tiles.origin(), lengthOf(way.tiles.size(), way.side)}.oriented(
                room.orientation.inverse(), room.box.size());
        if (way.isStairs)
            fitting.stairs.push_back(door.cell);
        else
            doors.push_back(door);
    }
    std::vector<const Socket*> open;
    for (int index = 0; index < std::ssize(prefab.sockets); ++index) {
        const Socket& socket = prefab.sockets[index];
        if (std::erase_if(doors, [&socket](const Socket& door) { return door.liesAt(socket); }) > 0 ||
            settings.unusedSockets == UnusedSockets::Keep) {
            open.push_back(&socket);
        } else {
            fitting.ground.fill(socket.tiles(), Terrain::Solid);
            fitting.sealed.push_back(index);
        }
    }
    // Two sockets can share a tile at a corner, and there the door wins.
    for (const Socket* socket : open) {
        forEachPoint(socket->tiles(), [&](Point tile) { fitting.ground[tile] = prefab.ground[tile]; });
        if (socket->carves)
            carve(fitting.ground, *socket);
    }
    // Those that are left were slid off their sockets by hand.
    for (const Socket& door : doors)
        carve(fitting.ground, door);
    return fitting;
}

void takePaint(Grid<Terrain>& ground, Orientation orientation, const TileMap& tiles, const TileKinds& kinds) {
    forEachPoint(ground.bounds(), [&](Point p) {
        if (const Tile tile = tiles[orientation.of(p, ground.size())];
            ground[p] != Terrain::Outside && !isDoor(tile))
            ground[p] = tile == Tile::Empty ? Terrain::Solid : terrainOfTile(tile, kinds);
    });
}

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

/// `fixedOrder` has the layers whose objects are to be listed in the order in which they are drawn.
std::shared_ptr<const DrawnRoom> build(const RoomSettings& settings, const Layout& layout, int id,
                                       const Fitting& fitting, const KitPlaces& places,
                                       const std::set<int>& fixedOrder) {
    const SourcePrefabs& source = *settings.sources[layout.rooms[id].prefab.source].read;
    const Prefab& prefab = settings[layout.rooms[id].prefab];
    DrawnRoom room = source.kit->rooms[prefab.room];
    const std::vector<std::set<int>> cutAway =
        fitting.ground == prefab.ground
            ? std::vector<std::set<int>>(room.layers.size())
            : rebuildWalls(room, *source.kit, source.solid, prefab.ground, fitting.ground);

    // The marker of a sealed socket would show the game a door, and so would one of stairs that are not
    // there.
    const std::map<std::pair<int, int>, Rect> openSocketOf = socketsOfMarkers(prefab, fitting);
    for (int layer = 0; layer < std::ssize(room.layers); ++layer) {
        std::vector<MapObject>& objects = room.layers[layer].objects;
        const std::vector<MapObject> all = std::exchange(objects, {});
        for (int index = 0; index < std::ssize(all); ++index) {
            if (cutAway[layer].contains(index) || tableMarkedBy(settings, all[index]) != nullptr ||
                editOf(layout, id, all[index].id).isRemoved)
                continue;
            const auto marker = openSocketOf.find({layer, index});
            if (marksStairs(settings.sources[layout.rooms[id].prefab.source].settings, all[index],
                            source.kit->layers[room.layers[layer].layer]) &&
                marker == openSocketOf.end()) {
                if (std::ranges::any_of(fitting.stairs, [tiles = all[index].tiles(source.kit->tileSize)](
                                                            Point tile) { return tiles.contains(tile); }))
                    objects.emplace_back(all[index]).isMarker = true;
            } else if (marker == openSocketOf.end()) {
                objects.push_back(all[index]);
            } else if (!marker->second.empty()) {
                objects.emplace_back(all[index]).isMarker = true;
                objects.back().socket = marker->second;
            }
        }
        if (const int place = room.layers[layer].layer;
            source.kit->layers[place].drawsTopDown && fixedOrder.contains(places.layers[place]))
            std::ranges::stable_sort(objects, {}, [](const MapObject& object) { return object.at.y; });
    }
    room = oriented(std::move(room), layout.rooms[id].orientation, *source.kit);
    for (RoomLayer& layer : room.layers) {
        for (MapObject& object : layer.objects) {
            const ObjectEdit edit = editOf(layout, id, object.id);
            object.at =
                object.at + Position::of(cellAt(edit.by).scaled(source.kit->inPixels(oneTile)).origin());
            object.name = edit.name.value_or(object.name);
        }
    }
    places.move(room);
    return std::make_shared<const DrawnRoom>(std::move(room));
}

/// An object that has a layer goes there too, so that an export has it among the room's own.
void addSpawned(DrawnRoom& room, const RoomKit& kit, MapObject spawned) {
    const auto layer = std::ranges::find_if(room.layers, [&](const RoomLayer& other) {
        return kit.layers[other.layer].holdsObjects && !spawned.layer.empty() &&
               kit.layers[other.layer].name == spawned.layer;
    });
    if (layer == room.layers.end())
        return;
    const Rect box = spawned.box.scaled(kit.inPixels(oneTile));
    spawned.at = Position::of(box.origin());
    spawned.size = Position::of({box.width, box.height});
    spawned.isMarker = true;
    layer->objects.push_back(std::move(spawned));
}

} // namespace

TileKinds prefabTileKinds(bool swims) {
    return {{{"platform", '-', Terrain::Platform},
             {"ladder", 'H', Terrain::Ladder},
             {"slope", '/', Terrain::Slope}},
            swims};
}

RoomGround PrefabMaker::groundOf(const Room& room, const TileMap& tiles) const {
    const Prefab& prefab = settings[room.prefab];
    RoomGround ground{room.orientation.of(prefab.ground), waysOf(prefab, room.orientation)};
    // A door's tile hides the ladder or the water that goes through it.
    forEachPoint(tiles.bounds(), [&](Point p) {
        ground.tiles[p] =
            isDoor(tiles[p]) ? terrainInDoorway(ground.tiles[p]) : terrainOfTile(tiles[p], tileKinds);
    });
    return ground;
}

TileMap prefabTiles(const RoomSettings& settings, const Room& room, const Doorways& doorways) {
    const Grid<Terrain> ground = fittingOf(settings, room, doorways).ground;
    TileMap tiles(room.box.size());
    forEachPoint(ground.bounds(), [&](Point p) {
        tiles[room.orientation.of(p, ground.size())] = tileOfTerrain[static_cast<std::size_t>(ground[p])];
    });
    for (const Doorway& doorway : doorways)
        if (!doorway.isStairs)
            tiles.fill(doorway.tiles, doorway.tile());
    return tiles;
}

/// The art follows the rooms' tiles where those were painted. Objects that have a layer take the place of the
/// tables' markers.
std::shared_ptr<const Map> PrefabMaker::artOf(const Layout& layout,
                                              std::span<const RoomContents> rooms) const {
    std::vector<const RoomKit*> kits;
    for (const Source& source : settings.sources)
        kits.push_back(&source.kit());
    Map map{.kit = {.tileSize = kits[layout.rooms[0].prefab.source]->tileSize}};
    const std::vector<KitPlaces> places = mergeKits(kits, map.kit);
    const std::set<int> fixedOrder = layersThatTurningReorders(settings, layout, places);
    for (const int layer : fixedOrder)
        map.kit.layers[layer].drawsTopDown = false;

    const std::vector<Doorways> doorways = doorwaysOf(layout);
    // Corridor pieces come hundreds of times.
    std::map<std::tuple<PrefabId, Orientation, int, std::vector<int>, std::vector<Terrain>>,
             std::shared_ptr<const DrawnRoom>>
        alike;
    for (int id = 0; id < std::ssize(layout.rooms); ++id) {
        const Room& room = layout.rooms[id];
        Fitting fitting = fittingOf(settings, room, doorways[id]);
        takePaint(fitting.ground, room.orientation, rooms[id].tiles, tileKinds);
        std::shared_ptr<const DrawnRoom>& known =
            alike[{room.prefab,
                   room.orientation,
                   layout.objectEdits.contains(id) || !fitting.stairs.empty() ? id : none,
                   fitting.sealed,
                   {fitting.ground.cells().begin(), fitting.ground.cells().end()}}];
        if (!known)
            known = build(settings, layout, id, fitting, places[room.prefab.source], fixedOrder);
        MapRoom& placed = map.rooms.emplace_back(MapRoom{
            .box = room.box, .drawn = known, .source = settings.sources[room.prefab.source].read->kit});
        if (std::ranges::all_of(rooms[id].objects,
                                [](const MapObject& object) { return object.layer.empty(); }))
            continue;
        DrawnRoom withSpawns = *known;
        for (const MapObject& object : rooms[id].objects)
            addSpawned(withSpawns, map.kit, object);
        placed.drawn = std::make_shared<const DrawnRoom>(std::move(withSpawns));
    }
    return std::make_shared<const Map>(std::move(map));
}

} // namespace mortar
