#pragma once

#include <span>
#include <utility>
#include <vector>

namespace mortar {

/// A directed graph whose vertices are numbered from 0.
class Digraph {
public:
    using Arc = std::pair<int, int>;

    Digraph(int vertices, std::vector<Arc> arcs);

    int size() const { return static_cast<int>(firstArc_.size()) - 1; }
    std::span<const int> successorsOf(int vertex) const {
        return {targets_.data() + firstArc_[vertex], targets_.data() + firstArc_[vertex + 1]};
    }
    Digraph reversed() const;

    /// For each vertex, whether a path leads there from any of these. They are among them.
    std::vector<bool> reachableFrom(std::vector<int> sources) const;
    /// For each vertex, the number of its strongly connected component. The numbers are below `size`.
    std::vector<int> components() const;

private:
    std::vector<Arc> arcs_;
    std::vector<int> firstArc_;
    std::vector<int> targets_;
};

/// The path between two vertices of one tree, with both ends. A root's parent is `none`.
std::vector<int> pathInTree(const std::vector<int>& parents, int from, int to);

} // namespace mortar
