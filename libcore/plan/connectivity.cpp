#include "libcore/plan/connectivity.h"

#include "libcore/progression/critical_walk.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS // Boost.Graph 1.74 includes some of Boost's own.
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/breadth_first_search.hpp>

#include <climits>
#include <set>

namespace mortar {
namespace {

struct DoorEdge {

    /// Doors of one block lie on cycles together; a door on no cycle is a block of its own.
    std::size_t block = 0;
};

using Graph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property, DoorEdge>;

constexpr int startRoom = 0;
constexpr int unreached = INT_MAX;

Graph graphOf(const Plan& plan) {
    Graph graph(plan.rooms.size());
    for (const Door& door : plan.doors)
        boost::add_edge(door.from, door.to, graph);
    return graph;
}

struct ShortestWays {
    std::vector<int> distance;
    std::vector<int> towardsSource;
};

ShortestWays shortestWaysFrom(const Graph& graph, int source) {
    const std::size_t rooms = boost::num_vertices(graph);
    std::vector<int> distance(rooms, unreached);
    std::vector<std::size_t> previous(rooms, source);
    std::vector<boost::default_color_type> marks(rooms);
    distance[source] = 0;
    const auto recorders = std::pair(boost::record_distances(distance.data(), boost::on_tree_edge()),
                                     boost::record_predecessors(previous.data(), boost::on_tree_edge()));
    boost::breadth_first_search(graph, source,
                                boost::visitor(boost::make_bfs_visitor(recorders)).color_map(marks.data()));
    return {distance, {previous.begin(), previous.end()}};
}

/// Follows `next` until a place leads to itself.
std::vector<int> followFrom(int place, const std::vector<int>& next) {
    std::vector<int> way{place};
    while (next[way.back()] != way.back())
        way.push_back(next[way.back()]);
    return way;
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

} // namespace

std::vector<int> Connectivity::exitPathFrom(int room) const {
    return followFrom(room, towardsExit);
}

SplitWalk splitOffDetours(const std::vector<int>& walk) {
    SplitWalk split;
    for (const int room : walk) {
        const auto seen = std::find(split.onward.begin(), split.onward.end(), room);
        if (seen == split.onward.end()) {
            split.onward.push_back(room);
            continue;
        }
        std::vector<int>& detour = split.detours.emplace_back(seen, split.onward.end());
        // One that goes round a loop comes back by another door.
        if (detour.size() > 2)
            detour.push_back(room);
        split.onward.erase(seen + 1, split.onward.end());
    }
    return split;
}

Connectivity analyseConnectivity(const Recipe& recipe, const Plan& plan) {
    Graph graph = graphOf(plan);
    const int exit = plan.roomOfSpec(recipe.exitSpec());
    const std::size_t blocks = boost::biconnected_components(graph, boost::get(&DoorEdge::block, graph));

    Connectivity model{
        .depth = shortestWaysFrom(graph, startRoom).distance,
        .towardsExit = shortestWaysFrom(graph, exit).towardsSource,
        .criticalPath = findCriticalPath(recipe, plan),
        .loops = findLoops(graph, blocks),
    };
    model.chokePoints = findChokePoints(graph, model.exitPathFrom(startRoom));
    std::vector<int> waysFrom(plan.rooms.size());
    for (const Door& door : plan.doors)
        for (const int room : {door.from, door.to})
            waysFrom[room] += plan.rooms[door.to].isCap ? 0 : 1;
    for (int room = 0; room < std::ssize(plan.rooms); ++room)
        if (room != startRoom && room != exit && waysFrom[room] == 1)
            model.deadEnds.push_back(room);
    return model;
}

std::vector<int> findCriticalPath(const Recipe& recipe, const Plan& plan) {
    Maze maze{Keys(recipe)};
    for (const Room& room : plan.rooms)
        maze.addRoom(giftIn(recipe, room));
    for (const Door& door : plan.doors)
        maze.addDoor(door.from, door.to, lockOn(recipe, door));
    return criticalWalk(maze, plan.roomOfSpec(recipe.exitSpec()));
}

std::vector<int> findShortestWay(const Plan& plan, int from, int to) {
    return followFrom(from, shortestWaysFrom(graphOf(plan), to).towardsSource);
}

} // namespace mortar
