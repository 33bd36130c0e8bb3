#include "libcore/base/json_printer.h"
#include "libcore/furnish/prefab_rooms.h"
#include "libcore/plan/door_tiles.h"
#include "libcore/plan/prefab_objects.h"
#include "libcore/prefab/wall_repair.h"
#include "libcore/recipe/property_file.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// Through the wall, until it meets open ground.
void carve(Grid<Ground>& ground, const PrefabSocket& socket) {
    constexpr int thickestWall = 4;
    forEachPoint(socket.tiles(), [&](Point tile) {
        for (int depth = 0; depth < thickestWall && ground.valueOr(tile, Ground::Open) == Ground::Solid;
             ++depth, tile = tile - stepTowards(socket.side))
            ground[tile] = Ground::Open;
    });
}

Fitting fit(const Recipe& recipe, const Room& room, const std::vector<std::pair<Side, Point>>& doors) {
    const Prefab& prefab = recipe[room.prefab];
    Fitting fitting{prefab.ground};
    for (const PrefabSocket& socket : prefab.closed)
        fitting.ground.fill(socket.tiles(), Ground::Solid);
    std::vector<const PrefabSocket*> open;
    for (int index = 0; index < std::ssize(prefab.sockets); ++index) {
        const PrefabSocket& socket = prefab.sockets[index];
        const PrefabSocket placed = socket.oriented(room.orientation, prefab.size());
        if (recipe.unusedSockets == UnusedSockets::Keep ||
            std::find(doors.begin(), doors.end(), std::pair(placed.side, placed.cell + room.box.origin())) !=
                doors.end()) {
            open.push_back(&socket);
        } else {
            fitting.ground.fill(socket.tiles(), Ground::Solid);
            fitting.sealed.push_back(index);
        }
    }
    // Two sockets can share a tile at a corner, and there the door wins.
    for (const PrefabSocket* socket : open) {
        forEachPoint(socket->tiles(), [&](Point tile) { fitting.ground[tile] = prefab.ground[tile]; });
        if (socket->carves)
            carve(fitting.ground, *socket);
    }
    return fitting;
}

PlacedRoom build(const Recipe& recipe, const SourcePrefabs& source, const Prefab& prefab,
                 const Fitting& fitting, Orientation orientation, const KitPlaces& places) {
    DrawnRoom room = source.kit->rooms[prefab.room];
    if (fitting.ground != prefab.ground)
        rebuildWalls(room, *source.kit, source.solid, prefab.ground, fitting.ground);

    // The marker of a sealed socket would show the game a door.
    std::map<std::pair<int, int>, bool> markerStays;
    for (int index = 0; index < std::ssize(prefab.sockets); ++index)
        for (const auto& marker : prefab.sockets[index].markers)
            markerStays[marker] |= std::count(fitting.sealed.begin(), fitting.sealed.end(), index) == 0;
    for (const PrefabSocket& socket : prefab.closed)
        for (const auto& marker : socket.markers)
            markerStays.try_emplace(marker, false);
    PlacedRoom placed{.source = source.kit};
    for (int layer = 0; layer < std::ssize(room.layers); ++layer) {
        std::vector<RoomObject>& objects = room.layers[layer].objects;
        const std::vector<RoomObject> all = std::exchange(objects, {});
        for (int index = 0; index < std::ssize(all); ++index) {
            if (tableMarkedBy(recipe, all[index]) != nullptr)
                continue;
            const auto marker = markerStays.find({layer, index});
            if (marker != markerStays.end() && marker->second)
                placed.markers.emplace(layer, objects.size());
            if (marker == markerStays.end() || marker->second)
                objects.push_back(all[index]);
        }
    }
    room = oriented(std::move(room), orientation, *source.kit);
    places.move(room);
    placed.room = std::make_shared<const DrawnRoom>(std::move(room));
    return placed;
}

void addSpawned(PlacedRoom& placed, const RoomKit& kit, const Entity& spawned) {
    DrawnRoom room = *placed.room;
    const auto layer = std::find_if(room.layers.begin(), room.layers.end(), [&](const RoomLayer& other) {
        return kit.layers[other.layer].holdsObjects && kit.layers[other.layer].name == spawned.layer;
    });
    if (layer == room.layers.end())
        return;
    const Rect box = spawned.box.scaled(kit.inPixels(oneTile)).moved(-placed.origin);
    placed.markers.emplace(layer - room.layers.begin(), layer->objects.size());
    layer->objects.push_back({.id = "spawned " + std::to_string(placed.markers.size()),
                              .type = spawned.type,
                              .name = spawned.name,
                              .at = Position::of(box.origin()),
                              .size = Position::of({box.width, box.height}),
                              .properties = share(propertiesJson(spawned.properties))});
    placed.room = std::make_shared<const DrawnRoom>(std::move(room));
}

} // namespace

std::vector<Fitting> fittingsOf(const Recipe& recipe, const Plan& plan) {
    std::vector<std::vector<std::pair<Side, Point>>> doorsOf(plan.rooms.size());
    for (const Door& door : plan.doors) {
        doorsOf[door.from].emplace_back(door.side, door.cell);
        doorsOf[door.to].emplace_back(door.entranceSide(), door.cell + stepTowards(door.side));
    }
    std::vector<Fitting> fittings;
    for (const Room& room : plan.rooms)
        fittings.push_back(fit(recipe, room, doorsOf[fittings.size()]));
    return fittings;
}

Collage collageOf(const Recipe& recipe, const Plan& plan, std::span<const Entity> objects) {
    std::vector<const RoomKit*> kits;
    for (const Source& source : recipe.sources)
        kits.push_back(&source.kit());
    Collage collage{{.tileSize = kits[plan.rooms[0].prefab.source]->tileSize}};
    const std::vector<KitPlaces> places = mergeKits(kits, collage.kit);
    const std::vector<Fitting> fittings = fittingsOf(recipe, plan);
    // Corridor pieces come hundreds of times.
    std::map<std::tuple<PrefabId, Orientation, std::vector<int>>, PlacedRoom> alike;
    for (const Room& room : plan.rooms) {
        const Fitting& fitting = fittings[collage.rooms.size()];
        PlacedRoom& placed = alike[{room.prefab, room.orientation, fitting.sealed}];
        if (!placed.room)
            placed = build(recipe, *recipe.sources[room.prefab.source].read, recipe[room.prefab], fitting,
                           room.orientation, places[room.prefab.source]);
        collage.rooms.emplace_back(placed).origin = room.box.scaled(collage.kit.inPixels(oneTile)).origin();
    }
    for (const Entity& object : objects)
        if (!object.layer.empty())
            addSpawned(collage.rooms[object.room], collage.kit, object);
    return collage;
}

} // namespace mortar
