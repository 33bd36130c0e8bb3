#pragma once

#include "libcore/layout/backtrack/grid/place_ranking.h"
#include "libcore/layout/backtrack/sector_steering.h"

namespace mortar {

/// Lays the rooms of one run, each against the one before it, by a search that goes depth first.
class RunLayer {
public:
    struct Manner {
        Sector bearing;
        /// How often the run has been tried before.
        int strain = 0;
        /// With as few fillers as will do, and its rooms in line. Cycles that share many rooms seldom close
        /// otherwise.
        bool isTight = false;
    };

    RunLayer(const Recipe& recipe, const Shapes& shapes, Board& board, const SectorSteering& steering);

    /// Chooses each link's fillers to fit. The rooms that the run starts at and closes at must stand.
    void begin(const LinkRun& run, const Manner& manner, Random& random);
    /// The same for one link between two rooms that stand, with so many fillers.
    void begin(LinkStep step, int fillers, Random& random);

    /// A run that is only a door is finished from the start, if its rooms meet.
    bool isFinished() const { return isFinished_; }
    /// Tries places for the next room until it stands, and returns false if it does not.
    bool advance(Random& random);
    /// After that: how many of its rooms are worth keeping for another try; nothing if it should be given up.
    std::optional<std::size_t> worthKeeping() const;
    /// Appends the slots of its rooms that stand, but for the first so many.
    void listRooms(std::size_t kept, std::vector<int>& slots) const;
    /// Takes those back.
    void retreatTo(std::size_t kept);

    const Sector& bearing() const { return frames_.back().bearing; }
    // Of the latest `advance`.
    const Joint& tried() const { return tried_; }
    const std::vector<Probe>& probes() const { return probes_; }

private:
    /// How far a room takes a chain: at most, and at ease.
    struct Span {
        int reach = 0;
        float length = 0;
    };

    /// The search for one room.
    struct Frame {
        Joint joint;
        /// Of the rooms after it.
        Span rest;
        /// As it is once the room stands.
        Sector bearing;
        /// The places that it has had, and been taken back from.
        std::array<Placement, 3> before{};
        std::size_t tries = 0;
    };

    /// At first, a tight run counts on its smallest rooms.
    Span spanOf(int spec) const {
        return (manner_.isTight && manner_.strain == 0 ? shortestSpans_
                                                       : spans_)[spec == none ? 0 : shapes_.poolOfSpec[spec]];
    }
    void countFillers(const LinkRun& run, Random& random);
    void listFrames(std::span<const LinkStep> steps, bool closes, Random& random);
    Direction steer(Random& random);
    int findOutOfReach(const Frame& frame, const Rect& box) const;

    const Recipe& recipe_;
    const Shapes& shapes_;
    Board& board_;
    const SectorSteering& steering_;
    PlaceRanking ranking_;
    /// By pool.
    std::vector<Span> spans_;
    std::vector<Span> shortestSpans_;

    Manner manner_;
    /// For each of the run's links.
    std::vector<int> fillers_;
    std::vector<Frame> frames_;
    /// The door into the room that it closes at.
    Joint closing_;
    /// Which way round a cycle goes: 1 for clockwise, or -1.
    float turn_ = 1;
    std::size_t placed_ = 0;
    int stepsLeft_ = 0;
    bool isFinished_ = false;
    Joint tried_;
    std::vector<Probe> probes_;
};

} // namespace mortar
