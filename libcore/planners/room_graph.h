#pragma once

#include "libcore/plan/room_shape.h"
#include "libcore/planners/link_order.h"

namespace mortar {

/// A door that must be made. Its ends are nodes.
struct Joint {
    int from = none;
    int to = none;
    int link = none;
    bool isGate = false;
    /// The sides of `to` that it may be on.
    Sides entrance = everySide;

    int earlier() const { return std::min(from, to); }
    int later() const { return std::max(from, to); }
    /// Whether it may be on this side of one of its ends.
    bool allows(int node, Side side) const { return entrance.contains(node == to ? side : opposite(side)); }
};

/// What a room on a cycle has left to do.
struct WayBack {
    /// The node that the cycle must reach, and the first node on the way there.
    int target = none;
    int first = none;
    /// The rooms still to come before the target, and how many cells they span: at most, and at ease.
    int rooms = 0;
    int reach = 0;
    float length = 0;
};

/// A room that must be placed.
struct RoomToPlace {
    int spec = none;
    int link = none;
    /// The node that it is placed against.
    int anchor = none;
    /// The joints to nodes before it, of which the first is the anchor's, and to nodes after it.
    std::vector<int> earlier;
    std::vector<int> later;
    WayBack wayBack;
    /// This room and all that hang from it.
    int weight = 1;
    /// The directions that those rooms have to themselves, in turns.
    float sectorStart = 0;
    float sectorWidth = 0;
    /// How far it heads off the middle of its sector, while there is space to.
    float drift = 0;
    /// Which way round its cycle is laid: 1 or -1.
    float turn = 1;

    /// `ease` runs from 1, when all goes well, down towards 0.
    float heading(float ease) const { return sectorStart + sectorWidth / 2 + ease * drift; }
};

/// One attempt's rooms, with the links' fillers among them. They are its nodes, numbered in the order in
/// which they are to be placed.
class RoomGraph {
public:
    RoomGraph(const Recipe& recipe, const Shapes& shapes, std::span<const Room> standing);

    /// Draws the number of fillers on each link, and a direction for each room to grow in.
    void draw(Random& random);

    int size() const { return size_; }
    /// The first so many nodes have no anchor: the start, or the rooms that stand already.
    int roots() const { return std::max(1, static_cast<int>(standing_.size())); }
    const RoomToPlace& operator[](int node) const { return nodes_[node]; }
    const std::vector<Joint>& joints() const { return joints_; }

private:
    int addNode(int spec, int link, int anchor);
    void addLink(LinkStep step, bool closes, Random& random);
    void markWayBack(int first, int target, float turn);
    void shareSectors(Random& random);
    void shareSectorOf(int node, float wander, Random& random);

    const Recipe& recipe_;
    const Shapes& shapes_;
    std::span<const Room> standing_;
    std::vector<LinkRun> order_;
    /// As many as any attempt needs, so that none allocates; the first `size_` are in use.
    std::vector<RoomToPlace> nodes_;
    int size_ = 0;
    std::vector<Joint> joints_;
    std::vector<int> nodeOfSpec_;
    std::vector<int> children_;
};

} // namespace mortar
