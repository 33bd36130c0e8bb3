#pragma once

#include "libcore/layout/backtrack/chain_placer.h"
#include "libcore/layout/backtrack/grid/place_ranking.h"
#include "libcore/layout/backtrack/sector_steering.h"

namespace mortar {

/// Lays the rooms of one run, each against the one before it, by a search that goes depth first.
class GridChainSearch {
public:
    GridChainSearch(const LayoutProblem& problem, const TemplateSet& templates, GridBoard& board,
                    const SectorSteering& steering);

    /// Chooses each link's fillers to fit. The rooms that the run starts at and closes at must stand.
    void begin(const LinkChain& chain, const ChainTry& request, Random& random);
    /// The same for one link between two rooms that stand, with so many fillers.
    void begin(LinkStep step, int fillers, Random& random);

    /// A run that is only a door is finished from the start, if its rooms meet.
    bool isFinished() const { return isFinished_; }
    /// Tries places for the next room until it stands, and returns false if it does not.
    bool advance(Random& random);
    /// After that: how many of its rooms are worth keeping for another try; nothing if it should be given up.
    std::optional<std::size_t> roomsWorthKeeping() const;
    /// Appends the slots of its rooms that stand, but for the first so many.
    void listRooms(std::size_t kept, std::vector<int>& slots) const;
    /// Takes those back.
    void retreatTo(std::size_t kept);

    const Sector& sector() const { return frames_.back().sector; }
    // Of the latest `advance`.
    const PendingDoor& tried() const { return tried_; }
    const std::vector<Probe>& probes() const { return probes_; }

private:
    /// How far a room takes a chain: at most, and at ease.
    struct Span {
        int reach = 0;
        float length = 0;
    };

    /// The search for one room.
    struct Frame {
        PendingDoor door;
        /// Of the rooms after it.
        Span rest;
        /// As it is once the room stands.
        Sector sector;
        /// The places that it has had, and been taken back from.
        std::array<Placement, 3> before{};
        std::size_t tries = 0;
    };

    /// At first, a tight run counts on its smallest rooms.
    Span spanOf(int spec) const {
        return (request_.isTight && request_.retries == 0
                    ? shortestSpans_
                    : spans_)[spec == none ? templates_.fillerPool : templates_.poolOfSpec[spec]];
    }
    void countFillers(const LinkChain& chain, Random& random);
    void listFrames(std::span<const LinkStep> steps, bool closes, Random& random);
    Direction steer(Random& random);
    int findOutOfReach(const Frame& frame, const Rect& box) const;

    const LayoutProblem& problem_;
    const TemplateSet& templates_;
    GridBoard& board_;
    const SectorSteering& steering_;
    PlaceRanking ranking_;
    /// By pool.
    std::vector<Span> spans_;
    std::vector<Span> shortestSpans_;

    ChainTry request_;
    /// For each of the run's links.
    std::vector<int> fillers_;
    std::vector<Frame> frames_;
    /// The door into the room that it closes at.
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
