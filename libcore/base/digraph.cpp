#include "libcore/base/digraph.h"

#include "libcore/base/positions.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS // Boost.Graph 1.74 includes some of Boost's own.
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

#include <numeric>

namespace mortar {

Digraph::Digraph(int vertices, std::vector<Arc> arcs)
    : arcs_(std::move(arcs)), firstArc_(vertices + 1), targets_(arcs_.size()) {
    for (const Arc& arc : arcs_)
        ++firstArc_[arc.first];
    std::partial_sum(firstArc_.begin(), firstArc_.end(), firstArc_.begin());
    for (const Arc& arc : arcs_)
        targets_[--firstArc_[arc.first]] = arc.second;
}

Digraph Digraph::reversed() const {
    std::vector<Arc> arcs = arcs_;
    for (Arc& arc : arcs)
        std::swap(arc.first, arc.second);
    return {size(), std::move(arcs)};
}

std::vector<bool> Digraph::reachableFrom(std::vector<int> sources) const {
    std::vector<bool> isReached(size());
    for (const int source : sources)
        isReached[source] = true;
    for (std::size_t head = 0; head < sources.size(); ++head)
        for (const int next : successorsOf(sources[head]))
            if (!isReached[next])
                isReached[sources.emplace_back(next)] = true;
    return isReached;
}

std::vector<int> Digraph::components() const {
    const boost::compressed_sparse_row_graph<> graph(boost::edges_are_unsorted_multi_pass, arcs_.begin(),
                                                     arcs_.end(), size());
    std::vector<int> components(size());
#ifndef __clang_analyzer__ // It takes the reference count of Boost's colour map for a use after free.
    if (!components.empty())
        boost::strong_components(graph, boost::make_iterator_property_map(
                                            components.begin(), boost::get(boost::vertex_index, graph)));
#endif
    return components;
}

std::vector<int> pathInTree(const std::vector<int>& parents, int from, int to) {
    std::vector<int> path;
    for (; from != none; from = parents[from])
        path.push_back(from);
    std::vector<int> back;
    for (; !includes(path, to); to = parents[to])
        back.push_back(to);
    path.erase(std::ranges::find(path, to) + 1, path.end());
    path.insert(path.end(), back.rbegin(), back.rend());
    return path;
}

} // namespace mortar
