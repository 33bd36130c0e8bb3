#include "libcore/model/model_words.h"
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
std::vector<int> branchingRooms(std::vector<std::set<int>>& neighbours) {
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

/// For each room, its neighbours in a Kuratowski subgraph; empty if the graph is planar without the link
/// `ignored`. Stairs are left out, so each floor is tested by itself.
std::vector<std::set<int>> findCrossing(const Recipe& recipe, int ignored) {
    PlanarityGraph graph(recipe.rooms.size());
    std::set<std::pair<int, int>> joined;
    for (int index = 0; index < std::ssize(recipe.links); ++index)
        if (const Link& link = recipe.links[index]; index != ignored && link.rise == 0 &&
                                                    link.from != link.to &&
                                                    joined.insert(std::minmax(link.from, link.to)).second)
            boost::add_edge(link.from, link.to, sizeOf(joined) - 1, graph);
    std::vector<PlanarityGraph::edge_descriptor> witness;
    namespace params = boost::boyer_myrvold_params;
    const bool isPlanar = boost::boyer_myrvold_planarity_test(
        params::graph = graph, params::kuratowski_subgraph = std::back_inserter(witness));
    if (isPlanar)
        return {};
    std::vector<std::set<int>> neighbours(recipe.rooms.size());
    for (const auto edge : witness) {
        neighbours[boost::source(edge, graph)].insert(static_cast<int>(boost::target(edge, graph)));
        neighbours[boost::target(edge, graph)].insert(static_cast<int>(boost::source(edge, graph)));
    }
    return neighbours;
}

/// A link of the crossing, and if possible one without which there is no other. Later links come first, since
/// a designer has likely just added the one that crosses.
int linkForUnderpass(const Recipe& recipe, const std::vector<std::set<int>>& crossing) {
    constexpr std::size_t mostTried = 20;
    std::vector<int> links;
    for (auto index = sizeOf(recipe.links) - 1; index >= 0 && links.size() < mostTried; --index)
        if (crossing[recipe.links[index].from].contains(recipe.links[index].to))
            links.push_back(index);
    const auto enough =
        std::ranges::find_if(links, [&recipe](int link) { return findCrossing(recipe, link).empty(); });
    return enough == links.end() ? links[0] : *enough;
}

} // namespace

void checkPlanarity(const Recipe& recipe, Findings& findings) {
    std::vector<std::set<int>> crossing = findCrossing(recipe, none);
    if (crossing.empty())
        return;
    const std::vector<int> rooms = branchingRooms(crossing);
    const int link = linkForUnderpass(recipe, crossing);
    findings.push_back(
        {.message = Message::tr("the graph is not planar: the links between %1 would have to cross. Remove "
                                "one of them, or give the link from %2 an underpass.")
                        .with(listAll(namesOfRooms(recipe, rooms)), linkName(recipe, link)),
         .rooms = rooms,
         .link = link,
         .needsUnderpass = true});
}

} // namespace mortar
