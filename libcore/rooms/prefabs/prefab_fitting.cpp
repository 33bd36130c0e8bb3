#include "libcore/rooms/prefabs/prefab_fitting.h"

#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/rooms/prefabs/prefab_moves.h"
#include "libcore/rooms/sources/sockets.h"

#include <algorithm>
#include <utility>

namespace mortar {
namespace {

/// By `Terrain`.
constexpr std::array tileOfTerrain{Tile::Empty,         Tile::Floor,         Tile::Spikes,
                                   Tile::Wall,          TileKinds::ofOwn(0), TileKinds::ofOwn(1),
                                   TileKinds::ofOwn(2), Tile::Water};

} // namespace

Terrain terrainOfTile(Tile tile, const TileKinds& kinds) {
    const int terrain = positionOf(tileOfTerrain, tile);
    return terrain == none ? kinds[tile].terrain : static_cast<Terrain>(terrain);
}

Fitting fittingOf(const RoomSettings& settings, const Room& room, const Doorways& doorways) {
    const Grid<Terrain>& drawn = settings.groundOf(room);
    Fitting fitting{drawn};
    for (const Socket& socket :
         room.corridor ? std::span<const Socket>() : std::span(settings[room.prefab].closed))
        fitting.ground.fill(socket.tiles(), Terrain::Solid);
    std::vector<Socket> doors;
    std::vector<Socket> locks;
    for (const Doorway& way : doorways) {
        const Socket door =
            Socket{way.side, way.tiles.origin(), lengthOf(way.tiles.size(), way.side)}.oriented(
                room.orientation.inverse(), room.box.size());
        if (way.isStairs)
            fitting.stairs.push_back(door.cell);
        else
            doors.push_back(door);
        if (way.isLocked && !way.isStairs)
            locks.push_back(door);
    }
    std::vector<const Socket*> open;
    for (const Socket& socket : settings.socketsOf(room)) {
        const auto isHere = [&socket](const Socket& door) { return door.liesAt(socket); };
        const bool hasDoor = std::erase_if(doors, isHere) > 0;
        const int index = sizeOf(fitting.states);
        fitting.states.push_back(!hasDoor                             ? DoorState::Unused
                                 : std::ranges::any_of(locks, isHere) ? DoorState::Locked
                                                                      : DoorState::Open);
        if (hasDoor || settings.unusedSockets == UnusedSockets::Keep) {
            open.push_back(&socket);
        } else {
            fitting.ground.fill(socket.tiles(), Terrain::Solid);
            fitting.sealed.push_back(index);
        }
    }
    // Two sockets can share a tile at a corner, and there the door wins.
    for (const Socket* socket : open) {
        forEachPoint(socket->tiles(), [&](Point tile) { fitting.ground[tile] = drawn[tile]; });
        if (socket->carves)
            carve(fitting.ground, *socket);
    }
    // Those that are left were slid off their sockets by hand.
    for (const Socket& door : doors)
        carve(fitting.ground, door);
    return fitting;
}

TileKinds prefabTileKinds(const RoomSettings& settings) {
    TileKinds kinds{{{"platform", '-', Terrain::Platform},
                     {"ladder", 'H', Terrain::Ladder},
                     {"slope", '/', Terrain::Slope}},
                    settings.movement.gait.swims};
    // No other kind has one of these.
    constexpr std::string_view signs = "0123456789abcdefghijklmnopqrstuvwyzACDEFGIJKMNPQ";
    static_assert(signs.size() == limits::materials);
    const std::size_t first = kinds.own.size();
    for (const Source& source : settings.sources)
        for (const Material& material : source.read->materials)
            if (const std::size_t count = kinds.own.size() - first;
                count < signs.size() &&
                !includes(std::span(kinds.own).subspan(first), material.name, &OwnTile::name))
                kinds.own.push_back({material.name, signs[count], material.terrain, material.colour});
    return kinds;
}

RoomGround PrefabMaker::groundOf(const Room& room, const TileMap& tiles) const {
    RoomGround ground{room.orientation.of(settings.groundOf(room))};
    if (!room.corridor)
        ground.ways = waysOf(settings[room.prefab], room.orientation);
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

} // namespace mortar
