// A breadth-first search picks the edges, and Dijkstra's algorithm over the poses of `Mover` then finds the
// places of each. That search stays on one ledge and in the air round it, so its cost does not grow with the
// map.

#include "libcore/model/moves/move_walker.h"

#include <climits>
#include <queue>
#include <unordered_map>

namespace mortar {
namespace {

std::uint64_t keyOfPose(Pose pose) {
    return static_cast<std::uint64_t>(pose.cell) << 24U | static_cast<std::uint64_t>(pose.motion) << 16U |
           static_cast<std::uint64_t>(pose.beat) << 8U | pose.sideways;
}

/// A player would rather walk than jump, and rather land on a platform than fly through it.
int effortOf(const Mover& mover, Pose from, Pose to) {
    constexpr int ofStep = 2;
    constexpr int ofFlight = 3;
    constexpr int ofPassingFloor = 20;
    if (from.cell == to.cell)
        return 0;
    if (from.motion == Pose::Motion::Standing)
        return to.motion == Pose::Motion::Rising ? ofFlight : ofStep;
    return mover.footingAt(from.cell).stands ? ofPassingFloor : ofFlight;
}

} // namespace

std::optional<std::vector<MoveGraph::Edge>> MoveWalker::pathTo(const std::function<bool(int)>& isGoal,
                                                               const MoveGraph::EdgeFilter& isUsable) const {
    std::vector<std::vector<const MoveGraph::Edge*>> edgesFrom(graph_.size());
    for (const MoveGraph::Edge& edge : graph_.edges())
        if (isUsable(edge))
            edgesFrom[edge.from].push_back(&edge);
    std::vector<const MoveGraph::Edge*> edgeInto(graph_.size());
    std::vector queue{ledge_};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        if (isGoal(queue[head])) {
            std::vector<MoveGraph::Edge> path;
            for (int ledge = queue[head]; ledge != ledge_; ledge = path.back().from)
                path.push_back(*edgeInto[ledge]);
            std::ranges::reverse(path);
            return path;
        }
        for (const MoveGraph::Edge* edge : edgesFrom[queue[head]])
            if (edge->to != ledge_ && edgeInto[edge->to] == nullptr)
                edgeInto[queue.emplace_back(edge->to)] = edge;
    }
    return std::nullopt;
}

bool MoveWalker::goTo(const std::function<bool(int)>& isGoal, const MoveGraph::EdgeFilter& isUsable) {
    const std::optional<std::vector<MoveGraph::Edge>> path = pathTo(isGoal, isUsable);
    for (const MoveGraph::Edge& edge : path.value_or(std::vector<MoveGraph::Edge>()))
        take(edge);
    return path.has_value();
}

void MoveWalker::take(const MoveGraph::Edge& edge) {
    const int gait = graph_[edge.to].gait;
    if (edge.start != none) {
        stepTo(graph_.map()[edge.start].at);
        places_.push_back(graph_.map()[edge.end].at);
    } else {
        moveUntil([&](int cell) { return graph_.ledgeAt(gait, cell) == edge.to; }, graph_.doorsOf(edge));
    }
    ledge_ = edge.to;
}

void MoveWalker::stepTo(Point place) {
    moveUntil([goal = graph_.map().cellAt(place)](int cell) { return cell == goal; }, {});
}

void MoveWalker::moveUntil(const std::function<bool(int)>& isGoalCell, const std::vector<DoorUse>& doors) {
    struct Visit {
        Pose pose;
        int before = none;
    };
    const int gait = graph_[ledge_].gait;
    const Mover& mover = graph_.moverOf(gait);
    std::vector<Visit> visits{{{graph_.map().cellAt(places_.back())}}};
    std::unordered_map<std::uint64_t, int> leastEffort{{keyOfPose(visits[0].pose), 0}};
    // The effort, and a position in the visits.
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> queue;
    for (queue.emplace(0, 0); !queue.empty();) {
        const std::pair<int, int> best = queue.top();
        queue.pop();
        const Pose pose = visits[best.second].pose;
        if (pose.motion == Pose::Motion::Standing && isGoalCell(pose.cell)) {
            const std::ptrdiff_t known = std::ssize(places_);
            for (Visit visit = visits[best.second]; visit.before != none; visit = visits[visit.before])
                if (visit.pose.cell != visits[visit.before].pose.cell)
                    places_.push_back(graph_.map()[visit.pose.cell].at);
            std::reverse(places_.begin() + known, places_.end());
            return;
        }
        if (const int ledge = graph_.ledgeAt(gait, pose.cell);
            pose.motion == Pose::Motion::Standing && ledge != none && ledge != ledge_)
            continue;
        mover.forEachAfter(pose, [&](Pose next, DoorUse use) {
            if (use.door != none && !includes(doors, use))
                return;
            const int effort = best.first + effortOf(mover, pose, next);
            if (int& least = leastEffort.try_emplace(keyOfPose(next), INT_MAX).first->second;
                effort < least) {
                queue.emplace(least = effort, sizeOf(visits));
                visits.push_back({next, best.second});
            }
        });
    }
}

} // namespace mortar
