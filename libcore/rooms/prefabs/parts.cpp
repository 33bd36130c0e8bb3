
#include "libcore/rooms/prefabs/prefab_moves.h"
#include "libcore/rooms/sources/ground.h"
#include "libcore/rooms/sources/sockets.h"

namespace mortar {
namespace {

Walls wallsOf(const Prefab& prefab, const TileMask& inSocket) {
    const std::span<const Terrain> cells = prefab.ground.cells();
    if (includes(cells, Terrain::Solid))
        return Walls::Found;
    const Surroundings around(prefab.ground);
    bool isOpen = false;
    forEachPoint(prefab.ground.bounds(), [&](Point tile) {
        for (const Side side : allSides)
            isOpen = isOpen || (inSocket[tile] == 0 && around.isEdge(tile, side));
    });
    return isOpen ? Walls::Missing : Walls::NotNeeded;
}

} // namespace

void carve(Grid<Terrain>& ground, const Socket& socket) {
    constexpr int thickestWall = 4;
    forEachPoint(socket.tiles(), [&](Point tile) {
        for (int depth = 0; depth < thickestWall && ground.valueOr(tile, Terrain::Safe) == Terrain::Solid;
             ++depth, tile = tile - stepTowards(socket.side))
            ground[tile] = Terrain::Safe;
    });
}

Grid<Terrain> groundWithSocketsOpen(const Prefab& prefab) {
    Grid<Terrain> ground = prefab.ground;
    for (const Socket& socket : prefab.closed)
        ground.fill(socket.tiles(), Terrain::Solid);
    for (const Socket& socket : prefab.sockets) {
        if (socket.carves)
            carve(ground, socket);
        forEachPoint(socket.tiles(),
                     [&](Point tile) { ground[tile] = terrainInDoorway(prefab.ground[tile]); });
    }
    return ground;
}

void analyseGround(Prefab& prefab) {
    const Grid<Terrain> ground = groundWithSocketsOpen(prefab);
    TileMask inSocket(prefab.size());
    for (const std::vector<Socket>* sockets : {&prefab.closed, &prefab.sockets})
        for (const Socket& socket : *sockets)
            inSocket.fill(socket.tiles(), 1);
    prefab.moves = makePrefabMovesCache();
    prefab.walls = wallsOf(prefab, inSocket);

    prefab.parts.clear();
    Grid<int> partAt(prefab.size(), none);
    for (int socket = 0; socket < std::ssize(prefab.sockets); ++socket) {
        const Point first = prefab.sockets[socket].cell;
        if (partAt[first] == none) {
            const auto part = sizeOf(prefab.parts);
            int& floor = prefab.parts.emplace_back().floor;
            flood(first, [&](Point tile) {
                if (!isOpenTerrain(ground.valueOr(tile, Terrain::Outside)) || partAt[tile] != none)
                    return false;
                partAt[tile] = part;
                floor += inSocket[tile] == 0 ? 1 : 0;
                return true;
            });
        }
        prefab.parts[partAt[first]].sockets.push_back(socket);
    }
}

} // namespace mortar
