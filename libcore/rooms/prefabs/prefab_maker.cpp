#include "libcore/rooms/prefabs/prefab_maker.h"

#include "libcore/rooms/prefabs/door_art.h"
#include "libcore/rooms/prefabs/prefab_stairs.h"
#include "libcore/rooms/sources/ground.h"
#include "libcore/rooms/sources/sockets.h"

namespace mortar {

bool PrefabMaker::takesCell(const Room& room, Point tile) const {
    return settings.groundOf(
               room)[room.orientation.inverse().of(tile - room.box.origin(), room.box.size())] !=
           Terrain::Outside;
}

std::vector<Socket> PrefabMaker::socketsOf(const LevelGraph& /*graph*/, const Room& room) const {
    std::vector<Socket> sockets;
    for (const Socket& socket : settings.socketsOf(room))
        sockets.push_back(socket.oriented(room.orientation, settings.groundOf(room).size()));
    return sockets;
}

Grid<std::uint8_t> PrefabMaker::cellsForStairsIn(const Room& room) const {
    if (room.corridor) {
        TileMask open(room.box.size());
        forEachPoint(open.bounds(),
                     [&](Point tile) { open[tile] = room.corridor->ground[tile] == Terrain::Safe ? 1 : 0; });
        for (const Socket& socket : room.corridor->sockets)
            open.fill(socket.tiles(), 0);
        return open;
    }
    TileMask places = placesForStairs(settings, room, false);
    const bool isCramped = room.isFiller && std::ranges::max(places.cells()) == 0;
    return isCramped ? placesForStairs(settings, room, true) : places;
}

std::optional<TileMap> PrefabMaker::fixedTilesOf(const Room& room, const Doorways& doorways) const {
    return prefabTiles(settings, room, doorways);
}

Message PrefabMaker::adviceOnGaps() const {
    return settings.unusedSockets == UnusedSockets::Keep
               ? Message::tr("Sealing or capping unused sockets closes such gaps.")
               : Message::tr("Wall the gap up, or make it a socket.");
}

/// Of the built-in types, only the essential ones have a meaning in a designer's own game.
const ObjectType* PrefabMaker::objectType(const std::string& name) const {
    if (settings.own.objectTypes.contains(name))
        return &settings.own.objectTypes.at(name);
    return isEssential(name) ? &builtInTemplates().objectTypes.at(name) : nullptr;
}

void PrefabMaker::forEachDrawnObject(const Room& room, const ObjectVisitor& visit) const {
    forEachObjectOf(settings, room, [&](const MapObject& object, const Rect& tiles, const MapLayer& layer) {
        if (tableMarkedBy(settings, object) == nullptr &&
            !marksStairs(settings.sources[room.prefab.source].settings, object, layer))
            visit(object, tiles, isMarker(object, layer, settings.sources[room.prefab.source].read->sockets));
    });
}

void PrefabMaker::changeDoorways(const Room& room, TileMap& tiles, const Doorways& before,
                                 const Doorways& after) const {
    const TileMap was = prefabTiles(settings, room, before);
    const TileMap is = prefabTiles(settings, room, after);
    forEachPoint(tiles.bounds(), [&](Point p) { tiles[p] = was[p] == is[p] ? tiles[p] : is[p]; });
}

std::string PrefabMaker::layerFor(const Room& room, const std::string& type,
                                  const std::string& wanted) const {
    const SourcePrefabs& source = *settings.sources[room.prefab.source].read;
    const std::vector<RoomLayer>& own = source.kit->rooms[settings[room.prefab].room].layers;
    for (const RoomLayer& layer : own)
        if (const MapLayer& about = source.kit->layers[layer.layer];
            about.holdsObjects && about.name == wanted)
            return wanted;
    if (isEssential(type))
        return {};
    std::set<int> usual;
    for (const DrawnRoom& drawn : source.kit->rooms)
        for (const RoomLayer& layer : drawn.layers)
            if (includes(layer.objects, type, &MapObject::type))
                usual.insert(layer.layer);
    std::string name;
    for (const RoomLayer& layer : own)
        if (const MapLayer& about = source.kit->layers[layer.layer];
            about.holdsObjects && !source.solid.isLayer(about) &&
            (name.empty() || usual.contains(layer.layer)))
            name = about.name;
    return name;
}

void forEachObjectOf(const RoomSettings& settings, const Room& room,
                     const std::function<void(const MapObject&, const Rect&, const MapLayer&)>& visit) {
    const Prefab& prefab = settings[room.prefab];
    // A piece that is only suggested has not been drawn.
    if (prefab.room == none || room.corridor)
        return;
    const RoomKit& kit = settings.sources[room.prefab.source].kit();
    for (const RoomLayer& layer : kit.rooms[prefab.room].layers)
        for (const MapObject& object : layer.objects)
            visit(object,
                  room.orientation.of(object.tiles(kit.tileSize), prefab.size()).moved(room.box.origin()),
                  kit.layers[layer.layer]);
}

const SpawnTable* tableMarkedBy(const RoomSettings& settings, const MapObject& object) {
    if (settings.spawnTables.empty())
        return nullptr;
    const auto* spawn = propertyOf(object.properties, "spawn").as<std::string>();
    const std::string named = spawn == nullptr ? std::string() : trimmed(*spawn);
    const bool namesOne = !named.empty();
    const std::string wanted = folded(namesOne ? named : object.type);
    for (const auto& [name, table] : settings.spawnTables)
        if (folded(namesOne || table.marker.empty() ? name : table.marker) == wanted)
            return &table;
    return nullptr;
}

bool hasLockArt(const RoomSettings& settings, const Layout& layout, const Door& door) {
    const Room& room = layout.rooms[door.to];
    const Socket entrance{door.entranceSide(), door.cell + stepTowards(door.side) - room.box.origin()};
    return std::ranges::any_of(settings.socketsOf(room), [&](const Socket& drawn) {
        return drawn.oriented(room.orientation, settings.groundOf(room).size()).liesAt(entrance) &&
               showsLock(settings.sources[room.prefab.source], settings[room.prefab], drawn,
                         room.orientation.of(drawn.side));
    });
}

Names picturedTypes(const RoomSettings& settings, bool hasStairs) {
    Names types{std::string(keyType), std::string(exitType), std::string(playerType)};
    for (const char* end : {"up", "down", "pit", "landing", "hatch", "gate"})
        if (hasStairs)
            types.push_back(std::string(stairsSprites) + end);
    std::set<std::string> others;
    for (const auto& table : settings.spawnTables)
        for (const SpawnEntry& entry : table.second.entries)
            others.insert(entry.type);
    for (const auto& type : settings.own.objectTypes)
        others.insert(type.first);
    std::ranges::copy_if(others, std::back_inserter(types), [&types](const std::string& type) {
        return !type.empty() && !includes(types, type);
    });
    return types;
}

} // namespace mortar
