#pragma once

#include "libcore/planners/owners.h"
#include "libcore/planners/planner.h"
#include "libcore/planners/room_graph.h"

namespace mortar {

/// A way to place a room against its anchor.
struct Placement {
    const RoomShape* shape = nullptr;
    Point origin;
    /// The anchor's socket, within the anchor's shape. The start has none.
    const Socket* exit = nullptr;

    Rect box() const { return Rect::at(origin, shape->size()); }
};

/// The rooms that stand, while a room graph is laid out. Rooms are known by their nodes.
class Board {
public:
    explicit Board(const RoomGraph& graph) : graph_(graph) {}

    /// Empties the board for the graph as it is now.
    void reset();

    bool stands(int node) const { return placements_[node].shape != nullptr; }
    const Placement& placementOf(int node) const { return placements_[node]; }
    const Owners& owners() const { return owners_; }

    /// All nodes before this one that it is joined to must stand. Places it, unless the probe that is
    /// returned is blocked.
    Probe tryToPlace(int node, const Placement& placement);
    /// Whatever is in its way.
    void setStanding(int node, const Placement& placement);
    /// No node after it that it is joined to may stand.
    void remove(int node);

    /// The door of a joint whose ends both stand, but for its position.
    const Door& doorOf(int joint) const { return doors_[joint]; }

private:
    bool findDoor(int node, int joint, const Placement& placement);
    void setDoor(int joint, int node, const Socket& socket);

    bool isWalledIn(int node) const;
    int findWalledInNeighbour(const Placement& placement) const;

    const RoomGraph& graph_;
    Owners owners_;
    std::vector<Placement> placements_;
    /// For each node, the later ones that it is joined to and that do not stand.
    std::vector<int> doorsToCome_;
    std::vector<Door> doors_;
};

} // namespace mortar
