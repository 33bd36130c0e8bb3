// Problem: the planner must know what a prefab can be used for before its neighbours are known, and that
// depends on which sockets get a door: a shaft is a way while its foot is open, and a pit once it is sealed.
//
// Method: each socket gets a stand-in for the neighbour, a porch. It is a level corridor at the sides, and a
// ladder above and below, since no neighbour could be kinder. Each socket is a locked door of the
// `MoveGraph`, as a closed door is just as solid as a seal. So the tiles are searched once, and a choice of
// sockets only picks among the arcs of a graph of some dozen vertices.
//
// The porches make it an estimate. The judge of the joined map has the last word.

#include "libcore/rooms/prefabs/prefab_moves.h"

#include "libcore/rooms/sources/sockets.h"

#include <mutex>

namespace mortar {

struct PrefabMovesCache {
    struct Entry {
        Orientation orientation;
        std::shared_ptr<const PrefabMoves> moves;
    };

    std::mutex mutex;
    std::vector<Entry> entries;
};

namespace {

std::vector<Socket> socketsAsTheyLie(const Prefab& prefab, Orientation orientation) {
    std::vector<Socket> sockets;
    for (const Socket& socket : prefab.sockets)
        sockets.push_back(socket.oriented(orientation, prefab.size()));
    std::ranges::stable_sort(sockets, {}, &Socket::side);
    return sockets;
}

MoveMap::PlacedGround porchOf(const Socket& socket, const Movement& movement) {
    int depth = 0;
    for (const Gait& gait : movement.gaits())
        depth = std::max({depth, gait.size.width, gait.size.height});
    const Point step = stepTowards(socket.side);
    const Rect box = socket.beyond().united(socket.beyond().moved(step * depth));
    const bool isSideOn = movement.view == Viewpoint::Side;
    const bool hasFloor = isSideOn && !isHorizontal(socket.side);
    Grid<Terrain> tiles({box.width, box.height + (hasFloor ? 1 : 0)}, Terrain::Solid);
    tiles.fill(Rect::of(box.size()), isSideOn && !hasFloor ? Terrain::Ladder : Terrain::Safe);
    return {box.origin(), std::make_shared<const RoomGround>(RoomGround{std::move(tiles)})};
}

std::shared_ptr<const MoveMap> mapWithPorches(const Prefab& prefab, Orientation orientation,
                                              const std::vector<Socket>& sockets, const Movement& movement) {
    std::vector<MoveMap::PlacedGround> rooms{
        {{},
         std::make_shared<const RoomGround>(
             RoomGround{orientation.of(groundWithSocketsOpen(prefab)), waysOf(prefab, orientation)})}};
    std::vector<MoveMap::Passage> doors;
    for (const Socket& socket : sockets) {
        doors.push_back({0, sizeOf(rooms), socket.tiles(), true});
        rooms.push_back(porchOf(socket, movement));
    }
    return std::make_shared<const MoveMap>(rooms, std::move(doors));
}

/// The vertices that can be reached from all of those that are `reached`; none if play can end in two places.
std::vector<bool> commonSink(const Digraph& forward, const Digraph& backward,
                             const std::vector<bool>& reached) {
    for (int vertex = positionOf(reached, true); vertex != none;) {
        std::vector<bool> after = forward.reachableFrom({vertex});
        const std::vector<bool> before = backward.reachableFrom({vertex});
        bool isCommon = true;
        vertex = none;
        for (int other = 0; other < forward.size(); ++other) {
            after[other] = after[other] && reached[other];
            vertex = after[other] && !before[other] ? other : vertex;
            isCommon = isCommon && (before[other] || !reached[other]);
        }
        if (vertex == none && isCommon)
            return after;
    }
    return std::vector<bool>(reached.size());
}

} // namespace

std::shared_ptr<PrefabMovesCache> makePrefabMovesCache() {
    return std::make_shared<PrefabMovesCache>();
}

Terrain terrainInDoorway(Terrain drawn) {
    return isOpenTerrain(drawn) ? drawn : Terrain::Safe;
}

std::vector<DeclaredWay> waysOf(const Prefab& prefab, Orientation orientation) {
    std::vector<DeclaredWay> ways = prefab.ways;
    for (DeclaredWay& way : ways)
        for (Point* end : {&way.from, &way.to})
            *end = orientation.of(*end, prefab.size());
    return ways;
}

PrefabMoves::PrefabMoves(const Prefab& prefab, Orientation orientation, const Movement& movement)
    : sockets_(socketsAsTheyLie(prefab, orientation)),
      graph_(mapWithPorches(prefab, orientation, sockets_, movement), movement), places_(sockets_.size()) {
    const auto isAlwaysThere = [this](const MoveGraph::Edge& edge) {
        return edge.doors == 0 && !graph_.touchesHatch(edge) &&
               graph_[edge.from].gait == graph_[edge.to].gait && graph_[edge.from].room == 0 &&
               graph_[edge.to].room == 0;
    };
    const std::vector<int> components = graph_.digraphOf(isAlwaysThere).components();
    std::vector<int> vertexOfComponent(graph_.size(), none);
    for (int ledge = 0; ledge < graph_.size(); ++ledge) {
        if (graph_[ledge].room != 0) {
            vertexOf_.push_back(graph_[ledge].room - 1);
            continue;
        }
        int& vertex = vertexOfComponent[components[ledge]];
        if (vertex == none) {
            vertex = sizeOf(places_);
            places_.emplace_back();
        }
        places_[vertexOf_.emplace_back(vertex)][graph_[ledge].gait == 0 ? 0 : 1] += graph_[ledge].places;
    }
    const auto bitOf = [](int socket) { return socket == none ? 0 : 1U << socket; };
    std::set<Arc> arcs;
    for (const MoveGraph::Edge& edge : graph_.edges()) {
        Arc arc{vertexOf_[edge.from], vertexOf_[edge.to], graph_[edge.to].gait, 0,
                bitOf(graph_[edge.from].hatch) | bitOf(graph_[edge.to].hatch)};
        for (const DoorUse use : graph_.doorsOf(edge))
            arc.open |= bitOf(use.door);
        if (arc.from != arc.to && (arc.open & arc.sealed) == 0)
            arcs.insert(arc);
    }
    arcs_.assign(arcs.begin(), arcs.end());
}

std::shared_ptr<const PrefabMoves> PrefabMoves::of(const Prefab& prefab, Orientation orientation,
                                                   const Movement& movement) {
    // A survey measures a few other jumps beside the recipe's own, each in up to eight orientations.
    constexpr std::size_t mostKept = 24;
    const std::scoped_lock lock(prefab.moves->mutex);
    std::vector<PrefabMovesCache::Entry>& entries = prefab.moves->entries;
    for (const PrefabMovesCache::Entry& entry : entries)
        if (entry.orientation == orientation && entry.moves->graph().movement() == movement)
            return entry.moves;
    if (entries.size() == mostKept)
        entries.erase(entries.begin());
    entries.push_back({orientation, std::make_shared<const PrefabMoves>(prefab, orientation, movement)});
    return entries.back().moves;
}

Digraph PrefabMoves::digraphOf(const DoorRoles& doors, std::uint32_t open, GaitSet gaits) const {
    const int porches = sizeOf(sockets_);
    std::vector<Digraph::Arc> arcs;
    for (const Arc& arc : arcs_)
        if (hasBit(gaits, arc.gait) && (arc.open & ~open) == 0 && (arc.sealed & open) == 0 &&
            (arc.from >= porches || hasBit(doors.enters, arc.from)) &&
            (arc.to >= porches || hasBit(doors.leaves, arc.to)))
            arcs.emplace_back(arc.from, arc.to);
    return {sizeOf(places_), std::move(arcs)};
}

PrefabMoves::Result PrefabMoves::play(const DoorRoles& doors, std::uint32_t open, GaitSet gaits) const {
    // Nobody comes into a start that has only one-way doors out. Its floor is found from those.
    const std::uint32_t enters = doors.enters == 0 ? doors.leaves : doors.enters;
    const Digraph forward = digraphOf({enters, doors.leaves}, open, gaits);
    const Digraph backward = forward.reversed();
    std::vector<int> entrances;
    for (int socket = 0; socket < std::ssize(sockets_); ++socket)
        if (hasBit(enters, socket))
            entrances.push_back(socket);
    std::vector<bool> reached = forward.reachableFrom(entrances);
    // Whoever has left by a one-way door is the next room's concern.
    for (int socket = 0; socket < std::ssize(sockets_); ++socket)
        reached[socket] = hasBit(enters, socket);

    Result result{.works = true, .isFloor = commonSink(forward, backward, reached)};
    std::array<int, 2> floor{};
    for (int vertex = 0; vertex < forward.size(); ++vertex) {
        for (std::size_t kind = 0; kind < floor.size() && result.isFloor[vertex]; ++kind)
            floor[kind] += places_[vertex][kind];
    }
    result.floor = floor[0] > 0 ? floor[0] : floor[1];
    for (int socket = 0; socket < std::ssize(sockets_); ++socket) {
        if (!hasBit(doors.leaves, socket))
            continue;
        const std::vector<bool> leadsOut = backward.reachableFrom({socket});
        for (int vertex = 0; vertex < forward.size(); ++vertex)
            if (reached[vertex] && !leadsOut[vertex])
                result.works = false;
    }
    return result;
}

bool PrefabMoves::leads(int from, int to, std::uint32_t open, GaitSet gaits) const {
    return digraphOf({1U << from, 1U << from | 1U << to}, open, gaits).reachableFrom({from})[to];
}

std::vector<bool> PrefabMoves::reachableFrom(int ledge, GaitSet gaits) const {
    const std::vector<bool> vertices =
        digraphOf({0, allSockets()}, allSockets(), gaits).reachableFrom({vertexOf_[ledge]});
    std::vector<bool> ledges;
    for (const int vertex : vertexOf_)
        ledges.push_back(vertices[vertex]);
    return ledges;
}

std::vector<bool> PrefabMoves::traps(GaitSet gaits) const {
    std::vector<int> porches(sockets_.size());
    std::iota(porches.begin(), porches.end(), 0);
    const Digraph forward = digraphOf({allSockets(), allSockets()}, allSockets(), gaits);
    const std::vector<bool> isReached = forward.reachableFrom(porches);
    const std::vector<bool> leadsOut = forward.reversed().reachableFrom(porches);
    std::vector<bool> ledges;
    for (const int vertex : vertexOf_)
        ledges.push_back(isReached[vertex] && !leadsOut[vertex]);
    return ledges;
}

} // namespace mortar
