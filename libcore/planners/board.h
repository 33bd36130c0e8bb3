#pragma once

#include "libcore/planners/planner.h"
#include "libcore/planners/room_graph.h"

namespace mortar {

/// A way to place a room against its anchor.
struct Placement {
    const Footprint* footprint = nullptr;
    Point origin;
    /// The anchor's side, and the chunk beyond it that the door leads into.
    Side side = Side::Top;
    Point entry;

    Rect box() const { return Rect::at(origin, footprint->size()); }
};

/// The rooms that stand, while a room graph is laid out. Rooms are known by their nodes.
class Board {
public:
    Board(const RoomGraph& graph, const Recipe& recipe);

    /// Empties the board for the graph as it is now.
    void reset();

    bool stands(int node) const { return placements_[node].footprint != nullptr; }
    const Placement& placementOf(int node) const { return placements_[node]; }
    int ownerOf(Point chunk) const { return owners_[indexOf(chunk)]; }

    /// All nodes before this one that it is joined to must stand. Places it, unless the probe that is
    /// returned is blocked.
    Probe tryToPlace(int node, const Placement& placement);
    /// No node after it that it is joined to may stand.
    void remove(int node);

    /// The door of a joint whose ends both stand, but for its position.
    const Door& doorOf(int joint) const { return doors_[joint]; }

private:
    std::size_t indexOf(Point chunk) const { return (chunk.x + chunk.y * stride_) & (owners_.size() - 1); }
    int ownerIn(const Rect& box) const;
    bool findDoor(int node, int joint, const Placement& placement);
    void setDoor(int joint, int node, Point chunk, Side side);
    void setStanding(int node, const Placement& placement);
    bool isWalledIn(int node) const;
    int findWalledInNeighbour(const Rect& box) const;

    const RoomGraph& graph_;
    /// The endless grid is folded into this, so that a plan may grow any way. Chunks that share an entry lie
    /// hundreds apart and never in one row or column; at worst, a place that is free counts as taken.
    std::vector<std::int16_t> owners_;
    std::size_t stride_;
    std::vector<Placement> placements_;
    /// For each node, the later ones that it is joined to and that do not stand.
    std::vector<int> doorsToCome_;
    std::vector<Door> doors_;
};

} // namespace mortar
