#pragma once

#include "libcore/model/moves/move_graph.h"

namespace mortar {

/// Turns a path through the ledges of a `MoveGraph` into the places that a player passes. It keeps a
/// reference to the graph.
class MoveWalker {
public:
    MoveWalker(const MoveGraph& graph, int ledge, Point start)
        : graph_(graph), ledge_(ledge), places_{start} {}

    int ledge() const { return ledge_; }
    /// Each lies beside the one before it, except after stairs or a declared way.
    const std::vector<Point>& places() const { return places_; }

    /// The fewest edges from the walker's ledge to a goal; nothing if there are none.
    std::optional<std::vector<MoveGraph::Edge>> pathTo(const std::function<bool(int)>& isGoal,
                                                       const MoveGraph::EdgeFilter& isUsable) const;
    /// Takes such a path, and returns whether there is one.
    bool goTo(const std::function<bool(int)>& isGoal, const MoveGraph::EdgeFilter& isUsable);
    /// Takes an edge from the walker's ledge.
    void take(const MoveGraph::Edge& edge);
    /// To a place of the walker's ledge.
    void stepTo(Point place);

private:
    void moveUntil(const std::function<bool(int)>& isGoalCell, const std::vector<DoorUse>& doors);

    const MoveGraph& graph_;
    int ledge_;
    std::vector<Point> places_;
};

} // namespace mortar
