// Problem: split a connected graph into chains of links, in an order in which each starts at a room that an
// earlier one has placed.
//
// Method: a depth-first search finds the bridges, which are the links that lie on no cycle (Tarjan's low-link
// test). Without them the graph falls into groups: its 2-edge-connected components. Each group gets an ear
// decomposition, with a short ear next (at most one link longer than the shortest), since short cycles are
// the hardest to close and need the most free space. An ear is a path that leaves the placed rooms and comes
// back to them. Each bridge is a chain of its own, and the bridge with the most rooms behind it goes first;
// `chainsOf` then sorts by depth, and keeps this order among equals.
//
// Every link is a bridge or lies in one ear, so each is in just one chain. It costs one breadth-first search
// of a group for each ear.

#include "libcore/layout/backtrack/decomposition.h"

#include <queue>

namespace mortar {
namespace {

/// For each bridge, the most rooms that may lie behind it, fillers included; 0 for each other link.
std::vector<int> roomsBehindBridges(const LevelGraph& graph,
                                    const std::vector<std::vector<LinkStep>>& stepsFrom) {
    struct Visit {
        int room = 0;
        int byLink = none;
        std::size_t nextStep = 0;
        int roomsBelow = 1;
        /// The low link: the least depth that any link from this room's subtree leads back to.
        int lowLink = 0;
    };
    std::vector<int> behind(graph.links.size());
    std::vector<int> depth(graph.rooms.size(), none);
    depth[0] = 0;
    for (std::vector<Visit> path(1); path.size() > 1 || path[0].nextStep < stepsFrom[0].size();) {
        Visit& visit = path.back();
        if (visit.nextStep == stepsFrom[visit.room].size()) {
            Visit& parent = path[path.size() - 2];
            visit.roomsBelow += graph.links[visit.byLink].mostFillers;
            parent.roomsBelow += visit.roomsBelow;
            parent.lowLink = std::min(parent.lowLink, visit.lowLink);
            behind[visit.byLink] = visit.lowLink == depth[visit.room] ? visit.roomsBelow : 0;
            path.pop_back();
            continue;
        }
        const LinkStep step = stepsFrom[visit.room][visit.nextStep++];
        if (const int next = step.end(graph); depth[next] == none) {
            depth[next] = sizeOf(path);
            path.push_back({.room = next, .byLink = step.link, .lowLink = depth[next]});
        } else if (step.link != visit.byLink) {
            visit.lowLink = std::min(visit.lowLink, depth[next]);
        }
    }
    return behind;
}

class Decomposer {
public:
    explicit Decomposer(const LevelGraph& graph)
        : graph_(graph), stepsFrom_(stepsFromEachRoom(graph)), behind_(roomsBehindBridges(graph, stepsFrom_)),
          placed_(graph.rooms.size()), laid_(graph.links.size()) {}

    std::vector<LinkChain> order() && {
        layGroupAt(0);
        while (!bridges_.empty()) {
            const LinkStep bridge = bridges_.top().step;
            bridges_.pop();
            laid_[bridge.link] = true;
            chains_.push_back({{bridge}});
            layGroupAt(bridge.end(graph_));
        }
        return std::move(chains_);
    }

private:
    struct Bridge {
        int roomsBehind = 0;
        LinkStep step;

        bool operator<(const Bridge& other) const {
            return std::pair(roomsBehind, other.step.link) < std::pair(other.roomsBehind, step.link);
        }
    };

    /// Adds the ears of the group that is entered at this room, and queues the bridges that leave the group.
    void layGroupAt(int entry) {
        std::vector<int> group{entry};
        placed_[entry] = true;
        for (std::vector<LinkStep> ear; !(ear = shortEar(group)).empty();) {
            for (const LinkStep step : ear) {
                laid_[step.link] = true;
                if (!placed_[step.end(graph_)])
                    group.push_back(step.end(graph_));
                placed_[step.end(graph_)] = true;
            }
            chains_.push_back({ear, true});
        }
        for (const int room : group)
            for (const LinkStep step : stepsFrom_[room])
                if (!laid_[step.link])
                    bridges_.push({behind_[step.link], step});
    }

    /// A short ear of the rooms that the group has so far; empty if there is none. Paths spread from all
    /// of those rooms at once, until two meet that began with different links.
    std::vector<LinkStep> shortEar(const std::vector<int>& group) const {
        struct Way {
            LinkStep last;
            int firstLink = none;
        };
        std::map<int, Way> wayTo;
        const auto stepsTo = [&](int room) {
            std::vector<LinkStep> steps;
            for (; !placed_[room]; room = steps.back().start(graph_))
                steps.push_back(wayTo.at(room).last);
            return steps;
        };
        std::vector<int> queue = group;
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const int room = queue[head];
            for (const LinkStep step : stepsFrom_[room]) {
                const int next = step.end(graph_);
                const int firstLink = placed_[room] ? step.link : wayTo.at(room).firstLink;
                if (laid_[step.link] || behind_[step.link] > 0 || (placed_[next] && !placed_[room]))
                    continue;
                if (!placed_[next] && wayTo.try_emplace(next, Way{step, firstLink}).second) {
                    queue.push_back(next);
                } else if (placed_[next] || wayTo.at(next).firstLink != firstLink) {
                    std::vector<LinkStep> ear = stepsTo(room);
                    std::ranges::reverse(ear);
                    ear.push_back(step);
                    for (const LinkStep back : stepsTo(next))
                        ear.push_back({back.link, !back.backwards});
                    return ear;
                }
            }
        }
        return {};
    }

    const LevelGraph& graph_;
    std::vector<std::vector<LinkStep>> stepsFrom_;
    std::vector<int> behind_;
    std::vector<bool> placed_;
    std::vector<bool> laid_;
    std::priority_queue<Bridge> bridges_;
    std::vector<LinkChain> chains_;
};

} // namespace

std::vector<LinkChain> decompose(const LevelGraph& graph, int kept) {
    // The kept rooms are merged into one, so that each path between two of them becomes an ear.
    LevelGraph merged;
    merged.rooms.resize(graph.rooms.size());
    merged.links = graph.links;
    for (Link& link : merged.links)
        for (int* end : {&link.from, &link.to})
            *end = *end < kept ? 0 : *end;
    return Decomposer(merged).order();
}

} // namespace mortar
