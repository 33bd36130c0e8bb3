#include "libcore/verify/recipe/checks.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS // Boost.Graph 1.74 includes some of Boost's own.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized" // Inside Boost's planarity test.
#endif
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>

namespace mortar {
namespace {

using PlanarityGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                             boost::property<boost::edge_index_t, int>>;

/// Boost's witness may trail edges that lead nowhere. What is left of it branches only at the five or six
/// rooms that force a crossing.
std::vector<int> branchingRooms(std::vector<std::set<int>> neighbours) {
    for (int room = 0; room < std::ssize(neighbours); ++room) {
        for (int end = room; neighbours[end].size() == 1;) {
            const int next = neighbours[end].extract(neighbours[end].begin()).value();
            neighbours[next].erase(end);
            end = next;
        }
    }
    std::vector<int> rooms;
    for (int room = 0; room < std::ssize(neighbours); ++room)
        if (neighbours[room].size() > 2)
            rooms.push_back(room);
    return rooms;
}

} // namespace

void checkPlanarity(const Recipe& recipe, Findings& findings) {
    PlanarityGraph graph(recipe.rooms.size());
    std::set<std::pair<int, int>> joined;
    for (const Link& link : recipe.links)
        if (link.from != link.to && joined.insert(std::minmax(link.from, link.to)).second)
            boost::add_edge(link.from, link.to, sizeOf(joined) - 1, graph);

    std::vector<PlanarityGraph::edge_descriptor> witness;
    namespace params = boost::boyer_myrvold_params;
    const bool isPlanar = boost::boyer_myrvold_planarity_test(
        params::graph = graph, params::kuratowski_subgraph = std::back_inserter(witness));
    if (isPlanar)
        return;
    std::vector<std::set<int>> neighbours(recipe.rooms.size());
    for (const auto edge : witness) {
        neighbours[boost::source(edge, graph)].insert(static_cast<int>(boost::target(edge, graph)));
        neighbours[boost::target(edge, graph)].insert(static_cast<int>(boost::source(edge, graph)));
    }
    const std::vector<int> rooms = branchingRooms(std::move(neighbours));
    findings.push_back(
        {Message::tr(
             "the graph cannot lie flat: the ways between %1 would have to cross. Remove one of them.")
             .with(listAll(namesOfRooms(recipe, rooms))),
         rooms});
}

} // namespace mortar
