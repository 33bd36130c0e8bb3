#include "libcore/planners/room_graph.h"

#include "libcore/planners/direction.h"

#include <climits>
#include <cmath>

namespace mortar {

RoomGraph::RoomGraph(const Recipe& recipe, const Shapes& shapes, std::span<const Room> standing)
    : recipe_(recipe), shapes_(shapes), standing_(standing), order_(hardestFirst(recipe, roots())),
      nodes_(recipe.mostRooms()), nodeOfSpec_(recipe.rooms.size()) {}

void RoomGraph::draw(Random& random) {
    size_ = 0;
    joints_.clear();
    for (int root = 0; root < roots(); ++root)
        addNode(root, none, none);
    for (const LinkRun& run : order_) {
        const int first = size_;
        for (const LinkStep& step : run.steps)
            addLink(step, run.closes && &step == &run.steps.back(), random);
        if (run.closes)
            markWayBack(first, nodeOfSpec_[run.steps.back().end(recipe_)], random.coin() ? 1 : -1);
    }
    for (int node = size_ - 1; node >= roots(); --node)
        nodes_[nodes_[node].anchor].weight += nodes_[node].weight;
    shareSectors(random);
}

int RoomGraph::addNode(int spec, int link, int anchor) {
    RoomToPlace& room = nodes_[size_];
    room.spec = spec;
    room.link = link;
    room.anchor = anchor;
    room.earlier.clear();
    room.later.clear();
    room.wayBack = {};
    room.weight = 1;
    if (spec != none)
        nodeOfSpec_[spec] = size_;
    return size_++;
}

void RoomGraph::addLink(LinkStep step, bool closes, Random& random) {
    const Link& link = recipe_.links[step.link];
    // No room has a door into itself.
    const int fillers =
        random.between(std::max(link.leastFillers, link.from == link.to ? 1 : 0), link.mostFillers);
    const int end = step.end(recipe_);
    int previous = nodeOfSpec_[step.start(recipe_)];
    for (int index = 0; index <= fillers; ++index) {
        const bool isLast = index == fillers;
        const int next =
            isLast && closes ? nodeOfSpec_[end] : addNode(isLast ? end : none, step.link, previous);
        Joint joint{step.backwards ? next : previous, step.backwards ? previous : next, step.link};
        const bool isEntrance = index == (step.backwards ? 0 : fillers);
        joint.isGate = isEntrance;
        joint.entrance = isEntrance ? recipe_.rooms[link.to].entrance : everySide;
        nodes_[joint.earlier()].later.push_back(static_cast<int>(joints_.size()));
        nodes_[joint.later()].earlier.push_back(static_cast<int>(joints_.size()));
        joints_.push_back(joint);
        previous = next;
    }
}

void RoomGraph::markWayBack(int first, int target, float turn) {
    WayBack way{target, first};
    for (int node = size_ - 1; node >= first; --node) {
        nodes_[node].wayBack = way;
        nodes_[node].turn = turn;
        int least = INT_MAX;
        int most = 0;
        for (const RoomShape& shape : shapes_.of(nodes_[node].spec).shapes) {
            least = std::min(least, shape.size().width + shape.size().height);
            most = std::max(most, shape.size().width + shape.size().height);
        }
        ++way.rooms;
        way.reach += most - 1;
        way.length += static_cast<float>(least + most) / 4;
    }
}

void RoomGraph::shareSectors(Random& random) {
    RoomToPlace& start = nodes_[0];
    start.sectorWidth = 1;
    start.drift = 0;
    // A long dungeon that ran diagonally would make a vast, empty map.
    constexpr int manyRooms = 300;
    const bool isLarge = size_ > manyRooms;
    start.sectorStart = isLarge ? static_cast<float>(random.below(4)) / 4 : random.sway();
    // What hangs from rooms that stand grows away from their middle.
    Rect all;
    for (const Room& room : standing_)
        all = all.united(room.box);
    for (int root = 0; root < roots() && roots() > 1; ++root) {
        nodes_[root].sectorWidth = 0.5F;
        nodes_[root].sectorStart =
            Direction::between(all, standing_[root].box).turns() + (random.sway() - 1) / 4;
        nodes_[root].drift = 0;
    }
    // Corridors can wind at will, and keep plans from all being stars. A graph that is all forks has no space
    // for that.
    const auto isCorridor = [](const RoomToPlace& room) { return room.later.size() == 1; };
    const float corridors =
        static_cast<float>(std::count_if(nodes_.begin(), nodes_.begin() + size_, isCorridor)) /
        static_cast<float>(size_);
    const float wander = std::max(0.0F, corridors - 0.4F) * (isLarge ? 0.1F : 0.5F) + 0.01F;
    for (int node = 0; node < size_; ++node)
        shareSectorOf(node, wander, random);
}

void RoomGraph::shareSectorOf(int node, float wander, Random& random) {
    const RoomToPlace& parent = nodes_[node];
    children_.clear();
    for (const int joint : parent.later) {
        if (const int child = joints_[joint].later(); nodes_[child].earlier[0] == joint) {
            children_.push_back(child);
            std::swap(children_.back(), children_[random.below(static_cast<int>(children_.size()))]);
        }
    }
    // What hangs from a cycle gets its directions in the order in which the cycle passes it.
    if (parent.wayBack.rooms > 0)
        std::iter_swap(std::find(children_.begin(), children_.end(), node + 1),
                       parent.turn > 0 ? children_.end() - 1 : children_.begin());

    float start = parent.sectorStart;
    for (const int index : children_) {
        RoomToPlace& child = nodes_[index];
        child.sectorStart = start;
        child.sectorWidth =
            parent.sectorWidth * static_cast<float>(child.weight) / static_cast<float>(parent.weight - 1);
        start += child.sectorWidth;
        child.drift = 0.85F * parent.drift + wander * random.sway();
    }
}

} // namespace mortar
