// Problem: find the tiles of a drawn room that can have stairs. The way through the room must never need such
// a tile, since a game may take a player downstairs who steps on it.
//
// Method: a tile qualifies if it is a simple point, as in the thinning of binary images: going round its
// eight neighbours, the open ones that share an edge with it lie in one unbroken run. Any path through the
// tile can then go along that run instead. Two places are never neighbours, so that neither is on the other's
// run.
//
// A corridor one tile wide has no such tile. If no filler in a link's pool has one, the link's last filler
// may have stairs on any open tile, since its other sockets are sealed and no way leads on through it.
//
// The planner gets only some of the places, since its tables grow with their square. Farthest-point sampling
// picks them, which spreads them over the room and so gives a cycle the most different offsets.

#include "libcore/rooms/prefabs/prefab_stairs.h"

#include "libcore/rooms/prefabs/prefab_floor.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/rooms/prefabs/prefab_moves.h"
#include "libcore/rooms/sources/sockets.h"

#include <climits>

namespace mortar {
namespace {

constexpr std::uint8_t besideWall = 1;
constexpr std::uint8_t inTheOpen = 2;

/// Clockwise, from the top.
constexpr std::array<Point, 8> ringOfTile{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

std::uint8_t rateForWalker(const Grid<Terrain>& ground, Point tile) {
    const auto isOpen = [&](std::size_t index) {
        return ground.valueOr(tile + ringOfTile[index % ringOfTile.size()], Terrain::Outside) ==
               Terrain::Safe;
    };
    int runs = 0;
    for (std::size_t index = 0; index < ringOfTile.size(); index += 2)
        runs += isOpen(index) && !(isOpen(index + 1) && isOpen(index + 2)) ? 1 : 0;
    // No run ends if all eight are open, or if none of the four is.
    return ground[tile] != Terrain::Safe ? 0
           : runs == 1                   ? besideWall
           : runs == 0 && isOpen(0)      ? inTheOpen
                                         : 0;
}

/// Seen from the side, stairs are a doorway in the back wall, which a player walks past.
std::uint8_t rateFromSide(const Grid<Terrain>& ground, Point tile) {
    const Terrain below = ground.valueOr(tile + Point{0, 1}, Terrain::Outside);
    return ground[tile] == Terrain::Safe && (below == Terrain::Solid || below == Terrain::Platform)
               ? inTheOpen
               : 0;
}

/// Not 0 where the source allows stairs: on its markers or, without any, clear of sockets and objects.
TileMask allowedTiles(const RoomSettings& settings, PrefabId id, bool isDeadEnd) {
    const Source& source = settings.sources[id.source];
    const Prefab& prefab = settings[id];
    const std::optional<SocketPick>& pick = source.settings.stairs;
    TileMask allowed(prefab.size(), pick ? 0 : 1);
    if (pick && prefab.room != none)
        for (const Rect& tiles : markedTiles(source.kit(), source.kit().rooms[prefab.room], *pick))
            allowed.fill(tiles, 1);
    if (!pick)
        forEachObjectOf(settings, {.prefab = id},
                        [&](const MapObject& object, const Rect& tiles, const MapLayer& /*layer*/) {
                            if (takesFloor(object, tiles, allowed.bounds()))
                                allowed.fill(tiles, 0);
                        });
    for (const Socket& socket : prefab.sockets) {
        allowed.fill(socket.tiles(), 0);
        if (!pick && !isDeadEnd)
            allowed.fill(socket.tiles().moved(-stepTowards(socket.side)), 0);
    }
    return allowed;
}

TileMask tilesWalkedTo(const RoomSettings& settings, const RoomTemplate& shape) {
    const Grid<Terrain> ground =
        shape.room.orientation.of(groundWithSocketsOpen(settings[shape.room.prefab]));
    TileMask reached(ground.size());
    for (const Socket& socket : shape.sockets)
        flood(socket.cell, [&](Point tile) {
            return isOpenTerrain(ground.valueOr(tile, Terrain::Outside)) &&
                   std::exchange(reached[tile], 1) == 0;
        });
    return reached;
}

/// The places that are floor with every choice of doors or, if there are none, with any.
TileMask tilesStoodOn(const RoomSettings& settings, const RoomTemplate& shape,
                      std::span<const DoorRoles> choices) {
    const std::shared_ptr<const PrefabMoves> moves =
        PrefabMoves::of(settings[shape.room.prefab], shape.room.orientation, settings.movement);
    const MoveGraph& graph = moves->graph();
    std::vector<int> votes(graph.size());
    const auto vote = [&](const DoorRoles& doors) {
        const PrefabMoves::Result result = moves->play(
            doors, settings.unusedSockets == UnusedSockets::Seal ? doors.sockets() : moves->allSockets(),
            plainGait);
        for (int ledge = 0; ledge < graph.size(); ++ledge)
            if (graph[ledge].room == 0 && graph[ledge].gait == 0 && graph[ledge].hatch == none)
                votes[ledge] += moves->isFloor(result, ledge) ? 1 : 0;
    };
    for (const DoorRoles& choice : choices)
        vote(choice);
    // A room with only stairs has no door by which its floor could be told, so each socket stands in.
    for (int socket = 0;
         socket < std::ssize(moves->sockets()) && (choices.empty() || choices[0].sockets() == 0); ++socket)
        vote({1U << socket, 1U << socket});
    const int most = votes.empty() ? 0 : std::ranges::max(votes);
    TileMask stood(shape.size());
    for (int ledge = 0; ledge < graph.size(); ++ledge)
        if (most > 0 && votes[ledge] == most)
            for (const int cell : graph.cellsOf(ledge))
                stood[graph.map()[cell].at] = 1;
    return stood;
}

/// Adds candidates to `picked` until it has so many, each as far as can be from those before it.
void sampleFarthest(const std::vector<Point>& candidates, std::size_t most, std::vector<Point>& picked) {
    std::vector<int> distances(candidates.size(), INT_MAX);
    for (std::size_t known = 0; picked.size() < most && !candidates.empty();) {
        for (; known < picked.size(); ++known)
            for (std::size_t index = 0; index < candidates.size(); ++index)
                distances[index] =
                    std::min(distances[index], kingMovesBetween(candidates[index], picked[known]));
        const auto farthest = std::ranges::max_element(distances);
        if (*farthest < 2)
            return;
        picked.push_back(candidates[farthest - distances.begin()]);
    }
}

} // namespace

bool marksStairs(const SourceSettings& source, const MapObject& object, const MapLayer& layer) {
    return source.stairs && isMarker(object, layer, *source.stairs);
}

TileMask placesForStairs(const RoomSettings& settings, const Room& room, bool isDeadEnd) {
    const Prefab& prefab = settings[room.prefab];
    const Grid<Terrain> open = room.orientation.of(groundWithSocketsOpen(prefab));
    Grid<Terrain> sealed = prefab.ground;
    for (const std::vector<Socket>* sockets : {&prefab.sockets, &prefab.closed})
        for (const Socket& socket : *sockets)
            sealed.fill(socket.tiles(), Terrain::Solid);
    sealed = room.orientation.of(sealed);
    const auto rate = settings.movement.view == Viewpoint::Side ? rateFromSide : rateForWalker;
    TileMask places = room.orientation.of(allowedTiles(settings, room.prefab, isDeadEnd));
    forEachPoint(places.bounds(), [&](Point tile) {
        places[tile] = places[tile] == 0 ? 0
                       : isDeadEnd && rate == rateForWalker && sealed[tile] == Terrain::Safe
                           ? besideWall
                           : std::min(rate(open, tile), rate(sealed, tile));
    });
    return places;
}

std::vector<Point> pickStairs(const RoomSettings& settings, const RoomTemplate& shape,
                              std::span<const DoorRoles> choices, int needed, bool isDeadEnd) {
    // With 12, a ring of four prefabs through two floors closes without any filler.
    constexpr int usual = 12;
    constexpr int fewestInTheOpen = 4;
    const TileMask places = placesForStairs(settings, shape.room, isDeadEnd);
    const TileMask reached = settings.searchesMoves() ? tilesStoodOn(settings, shape, choices)
                             : settings.isWalkable    ? tilesWalkedTo(settings, shape)
                                                      : TileMask(shape.size(), 1);
    const bool isMarked = settings.sources[shape.room.prefab.source].settings.stairs.has_value();
    const auto most = static_cast<std::size_t>(isMarked ? limits::prefabStairs
                                                        : std::clamp(needed, usual, limits::prefabStairs));
    std::vector<Point> picked;
    for (const std::uint8_t rating : {inTheOpen, besideWall}) {
        std::vector<Point> candidates;
        forEachPoint(places.bounds(), [&](Point tile) {
            if (places[tile] == rating && reached[tile] != 0)
                candidates.push_back(tile);
        });
        if (isMarked || std::ssize(picked) < std::max(needed, fewestInTheOpen))
            sampleFarthest(candidates, most, picked);
    }
    return picked;
}

} // namespace mortar
