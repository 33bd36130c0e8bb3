#include "libcore/verify/connectivity.h"

#include "libcore/model/shortest_paths.h"
#include "libcore/verify/locks/shortest_walk.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS // Boost.Graph 1.74 includes some of Boost's own.
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>

namespace mortar {
namespace {

struct DoorEdge {
    /// Doors of one block lie on cycles together; a door on no cycle is a block of its own.
    std::size_t block = 0;
};

using Graph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property, DoorEdge>;

Graph graphOf(const Layout& layout, const StopToken& stop) {
    Graph graph(layout.rooms.size());
    for (const Door& door : layout.doors) {
        throwIfStopped(stop);
        boost::add_edge(door.from, door.to, graph);
    }
    return graph;
}

std::vector<std::vector<int>> findLoops(const Graph& graph, std::size_t blocks) {
    std::vector<std::set<int>> roomsOfBlock(blocks);
    for (const auto door : boost::make_iterator_range(boost::edges(graph)))
        roomsOfBlock[graph[door].block].insert(
            {static_cast<int>(boost::source(door, graph)), static_cast<int>(boost::target(door, graph))});
    std::vector<std::vector<int>> loops;
    for (const std::set<int>& rooms : roomsOfBlock)
        if (rooms.size() > 2)
            loops.emplace_back(rooms.begin(), rooms.end());
    return loops;
}

/// Where the way to the exit passes from one block to another, there is no way round.
std::vector<int> findChokePoints(const Graph& graph, const std::vector<int>& way) {
    const auto blockBefore = [&](std::size_t step) {
        return graph[boost::edge(way[step - 1], way[step], graph).first].block;
    };
    std::vector<int> rooms;
    for (std::size_t step = 1; step + 1 < way.size(); ++step)
        if (blockBefore(step) != blockBefore(step + 1))
            rooms.push_back(way[step]);
    return rooms;
}

std::optional<Steps> criticalPathOf(const LockGraph& graph, const StopToken& stop) {
    return graph.exit == none ? std::nullopt : shortestWalk(graph, graph.newPlayer(), graph.exit, stop);
}

} // namespace

std::vector<int> roomsOf(const Steps& walk, int start) {
    std::vector<int> rooms{start};
    for (const Step step : walk)
        rooms.push_back(step.to);
    return rooms;
}

LockGraph lockGraphOf(const Layout& layout, const StopToken& stop) {
    LockGraph lockGraph(layout.graph->keys);
    for (int room = 0; room < std::ssize(layout.rooms); ++room)
        lockGraph.addRoom(keysIn(layout, room));
    for (const Door& door : layout.doors) {
        throwIfStopped(stop);
        lockGraph.addDoor(door.from, door.to, gateOf(layout, door));
    }
    lockGraph.start = startRoomOf(layout);
    lockGraph.exit =
        layout.essentials ? layout.essentials->exit : layout.roomOfSpec(layout.graph->exitSpec());
    return lockGraph;
}

Steps walkOnLayout(const Layout& layout, const Steps& links) {
    const LockGraph lockGraph = lockGraphOf(layout);
    Steps walk;
    int room = lockGraph.start;
    for (const Step link : links) {
        const bool isForward = link.to == layout.graph->links[link.door].to;
        do {
            const Steps& ways = lockGraph.stepsFrom(room);
            room = walk.emplace_back(*std::ranges::find_if(
                                         ways,
                                         [&](Step step) {
                                             return layout.doors[step.door].link == link.door &&
                                                    (layout.doors[step.door].from == room) == isForward;
                                         }))
                       .to;
        } while (layout.rooms[room].spec == none);
    }
    return walk;
}

Connectivity analyseConnectivity(const Layout& layout, const StopToken& stop) {
    Graph graph = graphOf(layout, stop);
    const LockGraph lockGraph = lockGraphOf(layout, stop);
    const int exit = lockGraph.exit;
    const std::size_t blocks = boost::biconnected_components(graph, boost::get(&DoorEdge::block, graph));
    throwIfStopped(stop);
    const ShortestPaths ways(layout, lockGraph.start, OneWayDoors::LastResort);
    throwIfStopped(stop);
    Connectivity model{.depth = ways.distance,
                       .criticalPath = criticalPathOf(lockGraph, stop),
                       .loops = findLoops(graph, blocks)};
    model.progress = progressOfRooms(layout, model.criticalPath.value_or(Steps()), stop);
    if (exit != none && ways.distance[exit] != none)
        model.chokePoints = findChokePoints(graph, roomsOf(ways.to(exit), lockGraph.start));
    std::vector<int> waysFrom(layout.rooms.size());
    for (const Door& door : layout.doors)
        for (const int room : {door.from, door.to})
            waysFrom[room] += layout.rooms[door.to].isCap ? 0 : 1;
    for (int room = 0; room < std::ssize(layout.rooms); ++room)
        if (room != lockGraph.start && room != exit && waysFrom[room] == 1)
            model.deadEnds.push_back(room);
    return model;
}

std::optional<Steps> findCriticalPath(const Layout& layout, const StopToken& stop) {
    return criticalPathOf(lockGraphOf(layout, stop), stop);
}

} // namespace mortar
