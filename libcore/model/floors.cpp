// Floors follow from the links by a breadth-first search, which adds each link's rise as it goes. A link
// outside the search tree that disagrees with the floors of its ends closes a cycle whose rises do not sum to
// 0, and the two tree paths from its ends give that cycle.

#include "libcore/model/floors.h"

#include "libcore/base/digraph.h"

#include <set>

namespace mortar {
namespace {

struct FloorTree {
    std::vector<int> floors;
    /// For each room, the one that it was reached from.
    std::vector<int> parents;
};

FloorTree searchFloors(const LevelGraph& graph, const std::vector<int>& given) {
    const std::vector<std::vector<LinkStep>> stepsFrom = stepsFromEachRoom(graph);
    FloorTree tree{given, std::vector<int>(graph.rooms.size(), none)};
    tree.floors.resize(graph.rooms.size());
    std::vector<bool> isSeen(graph.rooms.size());
    std::vector<int> queue;
    std::size_t head = 0;
    for (int root = 0; root < std::ssize(graph.rooms); ++root) {
        if (!isSeen[root])
            isSeen[queue.emplace_back(root)] = true;
        for (; root + 1 >= std::ssize(given) && head < queue.size(); ++head) {
            for (const LinkStep step : stepsFrom[queue[head]]) {
                if (const int next = step.end(graph); !isSeen[next]) {
                    tree.floors[next] = tree.floors[queue[head]] + step.rise(graph);
                    tree.parents[next] = queue[head];
                    isSeen[queue.emplace_back(next)] = true;
                }
            }
        }
    }
    return tree;
}

} // namespace

std::vector<int> floorsOf(const LevelGraph& graph, const std::vector<int>& given) {
    return given.empty() && !graph.hasStairs() ? std::vector<int>(graph.rooms.size())
                                               : searchFloors(graph, given).floors;
}

std::optional<FloorConflict> findFloorConflict(const LevelGraph& graph) {
    if (!graph.hasStairs())
        return std::nullopt;
    const FloorTree tree = searchFloors(graph, {});
    for (int index = 0; index < std::ssize(graph.links); ++index) {
        const Link& link = graph.links[index];
        if (const int rise = tree.floors[link.from] + link.rise - tree.floors[link.to]; rise != 0)
            return FloorConflict{pathInTree(tree.parents, link.to, link.from), index, rise};
    }
    return std::nullopt;
}

std::vector<int> cellsForStairs(const LevelGraph& graph) {
    // By room and direction: what lies at the other end. That is a room or, as a negative number, a link's
    // filler.
    std::map<std::pair<int, int>, std::set<int>> ends;
    for (int index = 0; index < std::ssize(graph.links); ++index) {
        const Link& link = graph.links[index];
        if (link.rise == 0)
            continue;
        ends[{link.to, -link.rise}].insert(link.leastFillers > 0 ? -1 - index : link.from);
        if (link.mostFillers == 0)
            ends[{link.from, link.rise}].insert(link.to);
    }
    std::vector<int> cells(graph.rooms.size());
    for (const auto& [key, others] : ends)
        cells[key.first] = std::max(cells[key.first], sizeOf(others));
    return cells;
}

} // namespace mortar
