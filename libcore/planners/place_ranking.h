#pragma once

#include "libcore/planners/board.h"
#include "libcore/planners/direction.h"

namespace mortar {

/// Lists the ways to place a room against its anchor, and hands them out best first.
class PlaceRanking {
public:
    PlaceRanking(const RoomGraph& graph, const Shapes& shapes, const Board& board)
        : graph_(graph), shapes_(shapes), board_(board) {}

    /// Forgets the last attempt.
    void reset();

    /// The more often a room has failed or made way, the less its direction counts against chance.
    void rank(int node, int failures, Random& random);
    std::optional<Placement> takeBest();
    /// One for each of the anchor's sockets that another room covers.
    const std::vector<Probe>& coveredSockets() const { return covered_; }

    /// Keeps count of the fillers that stand, so that no size crowds out the others. `change` is 1 or -1.
    void count(const RoomShape& shape, int change);

private:
    using BySize = std::array<float, RoomShape::sizeClasses>;

    Direction steer(int node, Random& random);
    Direction pullOfBranches(int node) const;
    BySize favourSizes(int node, Random& random) const;

    const RoomGraph& graph_;
    const Shapes& shapes_;
    const Board& board_;
    std::vector<Placement> placements_;
    std::vector<float> scores_;
    std::vector<Probe> covered_;
    /// By the first node of a cycle: which way round it is being laid; 0 before the first time.
    std::vector<float> turns_;
    std::array<int, RoomShape::sizeClasses> fillersOfSize_{};
    /// Falls as rooms fail, and straightens branches out.
    float ease_ = 1;
};

} // namespace mortar
