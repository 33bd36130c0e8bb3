#pragma once

#include "libcore/planners/board.h"
#include "libcore/planners/direction.h"

namespace mortar {

/// Lists the ways to place a room against its anchor, and hands them out best first.
class PlaceRanking {
public:
    PlaceRanking(const RoomGraph& graph, const Footprints& footprints, const Board& board)
        : graph_(graph), footprints_(footprints), board_(board) {}

    /// Forgets the last attempt.
    void reset();

    /// The more often a room has failed or made way, the less its direction counts against chance.
    void rank(int node, int failures, Random& random);
    std::optional<Placement> takeBest();
    /// One placement for each of the anchor's edges that another room covers.
    const std::vector<Placement>& coveredEdges() const { return covered_; }

    /// Keeps count of the fillers that stand, so that no size crowds out the others. `change` is 1 or -1.
    void count(const Footprint& footprint, int change);

private:
    static std::size_t sizeIndex(const Footprint& filler) {
        return filler.size().width + 2 * filler.size().height - 3;
    }
    Direction steer(int node, Random& random);
    Direction pullOfBranches(int node) const;
    std::array<float, 4> favourSizes(int node, Random& random) const;

    const RoomGraph& graph_;
    const Footprints& footprints_;
    const Board& board_;
    std::vector<Placement> placements_;
    std::vector<float> scores_;
    std::vector<Placement> covered_;
    /// By the first node of a cycle: which way round it is being laid; 0 before the first time.
    std::vector<float> turns_;
    std::array<int, 4> fillersOfSize_{};
    /// Falls as rooms fail, and straightens branches out.
    float ease_ = 1;
};

} // namespace mortar
