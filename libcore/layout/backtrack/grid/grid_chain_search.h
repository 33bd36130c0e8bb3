#pragma once

#include "libcore/layout/backtrack/chain_placer.h"
#include "libcore/layout/backtrack/grid/place_ranking.h"
#include "libcore/layout/backtrack/sector_steering.h"

namespace mortar {

/// The search for the places of one chain on a grid. The caller drives it step by step.
class GridChainSearch {
public:
    GridChainSearch(const LayoutProblem& problem, const TemplateSet& templates, GridBoard& board,
                    const SectorSteering& steering);

    /// Draws each link's number of fillers. The rooms that the chain starts at and closes at must be placed.
    void begin(const LinkChain& chain, const ChainTry& request, Random& random);
    /// The same for one link between two placed rooms, with this many fillers.
    void begin(LinkStep step, int fillers, Random& random);

    /// A chain that is only a door is finished from the start, if its two rooms meet.
    bool isFinished() const { return isFinished_; }
    /// One step: tries places for the next room until one fits. Returns false if none does.
    bool advance(Random& random);
    /// After a failed step: how many of the chain's rooms to keep for the next step; nothing if the search
    /// should be given up.
    std::optional<std::size_t> roomsWorthKeeping() const;
    /// Appends the slots of the rooms that it has placed, but for the first `kept`.
    void listRooms(std::size_t kept, std::vector<int>& slots) const;
    /// Removes those rooms.
    void retreatTo(std::size_t kept);

    const Sector& sector() const { return frames_.back().sector; }
    // Of the latest `advance`.
    const PendingDoor& tried() const { return tried_; }
    const std::vector<Probe>& probes() const { return probes_; }

private:
    /// How many cells some rooms take a chain: at most, which is width + height - 1 for a room, and
    /// typically, which is its mean side.
    struct Extent {
        int reach = 0;
        float length = 0;
    };

    /// The search for one room.
    struct Frame {
        PendingDoor door;
        /// The extent of the rooms that come after this one.
        Extent rest;
        /// The sector once this room is placed.
        Sector sector;
        /// The places that the room has had, and has been taken back from.
        std::array<Placement, 3> placesTried{};
        std::size_t tries = 0;
    };

    /// At its first try, a tight chain counts on its smallest templates.
    Extent extentOf(int spec) const {
        return (request_.isTight && request_.retries == 0
                    ? shortestExtents_
                    : extents_)[spec == none ? templates_.fillerPool : templates_.poolOfSpec[spec]];
    }
    void drawFillerCounts(const LinkChain& chain, Random& random);
    void measureRests();
    void listFrames(std::span<const LinkStep> steps, bool closes, Random& random);
    Direction steer(Random& random);
    std::pair<int, int> findOutOfReach(const Frame& frame, const Rect& box) const;
    bool isWithinReach(const Frame& frame, const Placement& place);

    const LayoutProblem& problem_;
    const TemplateSet& templates_;
    GridBoard& board_;
    const SectorSteering& steering_;
    PlaceRanking ranking_;
    /// By pool.
    std::vector<Extent> extents_;
    std::vector<Extent> shortestExtents_;

    ChainTry request_;
    /// For each of the chain's links.
    std::vector<int> fillers_;
    std::vector<Frame> frames_;
    /// The door that closes the cycle, if the chain has one.
    PendingDoor closing_;
    /// Which way round a cycle goes: 1 for clockwise, or -1.
    float turn_ = 1;
    std::size_t placed_ = 0;
    int stepsLeft_ = 0;
    bool isFinished_ = false;
    PendingDoor tried_;
    std::vector<Probe> probes_;
};

} // namespace mortar
