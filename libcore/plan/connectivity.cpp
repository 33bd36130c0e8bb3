#include "libcore/plan/connectivity.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS // Boost.Graph 1.74 includes some of Boost's own.
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/filtered_graph.hpp>

#include <climits>
#include <map>
#include <set>

namespace mortar {
namespace {

struct RoomNode {
    int key = none;
};

struct DoorEdge {
    int lock = none;
    /// Doors of one block lie on cycles together; a door on no cycle is a block of its own.
    std::size_t block = 0;
};

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, RoomNode, DoorEdge>;

constexpr int startRoom = 0;
constexpr int unreached = INT_MAX;

/// Numbers the keys that open something from 0, and returns how many there are.
int buildGraph(const Recipe& recipe, const Plan& plan, Graph& graph) {
    std::map<std::string_view, int> keys;
    for (const Door& door : plan.doors) {
        DoorEdge edge;
        if (door.locked)
            edge.lock = keys.emplace(recipe.links[door.link].lock, keys.size()).first->second;
        boost::add_edge(door.from, door.to, edge, graph);
    }
    for (std::size_t id = 0; id < plan.rooms.size(); ++id)
        if (const int spec = plan.rooms[id].spec; spec != none && keys.contains(recipe.rooms[spec].gives))
            graph[id].key = keys.at(recipe.rooms[spec].gives);
    return static_cast<int>(keys.size());
}

struct ShortestWays {
    std::vector<int> distance;
    std::vector<int> towardsSource;
};

template <typename AnyGraph>
ShortestWays shortestWaysFrom(const AnyGraph& graph, int source) {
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

/// A breadth-first search over states of (room, keys held).
std::vector<int> shortestWalk(const Graph& graph, int keyCount, int exit) {
    const auto bitOf = [](int key) { return key == none ? 0 : 1 << key; };
    const auto enter = [&](std::size_t room, int keys) {
        return static_cast<int>(room) << keyCount | keys | bitOf(graph[room].key);
    };
    std::vector<int> previous(boost::num_vertices(graph) << keyCount, none);
    std::vector<int> queue{enter(startRoom, 0)};
    previous[queue[0]] = queue[0];
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const int state = queue[head];
        const int keys = state & ((1 << keyCount) - 1);
        if (state >> keyCount == exit) {
            std::vector<int> walk = followFrom(state, previous);
            std::reverse(walk.begin(), walk.end());
            for (int& step : walk)
                step >>= keyCount;
            return walk;
        }
        for (const auto door : boost::make_iterator_range(boost::out_edges(state >> keyCount, graph))) {
            const int next = enter(boost::target(door, graph), keys);
            if ((bitOf(graph[door].lock) & ~keys) == 0 && previous[next] == none) {
                previous[next] = state;
                queue.push_back(next);
            }
        }
    }
    return {};
}

struct OpenDoors {
    const Graph* graph = nullptr;
    const std::set<int>* keys = nullptr;

    bool operator()(Graph::edge_descriptor door) const { return keys->contains((*graph)[door].lock); }
};

/// Fetches the nearest new key until the exit can be reached.
std::vector<int> greedyWalk(const Graph& graph, int exit) {
    std::set<int> keys{none, graph[startRoom].key};
    std::vector<int> walk{startRoom};
    while (walk.back() != exit) {
        const ShortestWays ways =
            shortestWaysFrom(boost::make_filtered_graph(graph, OpenDoors{&graph, &keys}), walk.back());
        int goal = exit;
        if (ways.distance[exit] == unreached)
            for (int room = 0; room < std::ssize(ways.distance); ++room)
                if (!keys.contains(graph[room].key) && ways.distance[room] < ways.distance[goal])
                    goal = room;
        if (ways.distance[goal] == unreached)
            return {};
        const std::vector<int> back = followFrom(goal, ways.towardsSource);
        walk.insert(walk.end(), back.rbegin() + 1, back.rend());
        keys.insert(graph[goal].key);
    }
    return walk;
}

std::vector<int> criticalWalk(const Graph& graph, int keyCount, int exit) {
    return keyCount <= mostKeysSearched ? shortestWalk(graph, keyCount, exit) : greedyWalk(graph, exit);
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
    Graph graph(plan.rooms.size());
    const int keyCount = buildGraph(recipe, plan, graph);
    const int exit = plan.roomOfSpec(recipe.exitSpec());
    const std::size_t blocks = boost::biconnected_components(graph, boost::get(&DoorEdge::block, graph));

    Connectivity model{
        .depth = shortestWaysFrom(graph, startRoom).distance,
        .towardsExit = shortestWaysFrom(graph, exit).towardsSource,
        .criticalPath = criticalWalk(graph, keyCount, exit),
        .loops = findLoops(graph, blocks),
    };
    model.chokePoints = findChokePoints(graph, model.exitPathFrom(startRoom));
    for (int room = 0; room < std::ssize(plan.rooms); ++room)
        if (room != startRoom && room != exit && boost::degree(room, graph) == 1)
            model.deadEnds.push_back(room);
    return model;
}

std::vector<int> findCriticalPath(const Recipe& recipe, const Plan& plan) {
    Graph graph(plan.rooms.size());
    const int keyCount = buildGraph(recipe, plan, graph);
    return criticalWalk(graph, keyCount, plan.roomOfSpec(recipe.exitSpec()));
}

std::vector<int> findShortestWay(const Recipe& recipe, const Plan& plan, int from, int to) {
    Graph graph(plan.rooms.size());
    buildGraph(recipe, plan, graph);
    return followFrom(from, shortestWaysFrom(graph, to).towardsSource);
}

} // namespace mortar
