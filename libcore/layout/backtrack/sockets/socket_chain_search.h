#pragma once

#include "libcore/layout/backtrack/sockets/quota_steering.h"
#include "libcore/layout/backtrack/sockets/route.h"

namespace mortar {

/// Where a run starts and ends, and how it is steered.
struct ChainEnds {
    int chain = none;
    const Route* route = nullptr;
    SocketRef start;
    /// Only for a run that closes a cycle, as is which way round it goes: 1 for clockwise, or -1.
    SocketRef goal;
    float turn = 1;
    /// For one that does not.
    Direction heading;
    float pull = 0;
    /// The chance that a link aims at its most fillers, which spreads a crowded layout out.
    float mostFillersChance = 0;
    /// And that it aims at its fewest.
    float leastFillersChance = 0;
};

/// Lays the pieces of one run, each against the one before it, by a search that goes depth first. Both ends
/// of the course must have been taken with `SocketBoard::use`.
class SocketChainSearch {
public:
    SocketChainSearch(const LayoutProblem& problem, const TemplateSet& templates, Moves& moves,
                      SocketBoard& board, QuotaSteering& quotas);

    void begin(const ChainEnds& ends, Random& random);
    /// Tries pieces at its end until one stands, and returns false if none does.
    bool advance(Random& random);
    /// After that, takes the last piece back. Returns false if there is none.
    bool retreat();
    void abandon();

    bool isFinished() const { return isFinished_; }
    /// In order.
    const std::vector<int>& pieces() const { return pieces_; }
    /// How many it is meant to have.
    int plannedLength() const { return plannedLength_; }
    /// The socket of its last piece that meets the goal.
    SocketRef end() const { return frames_[pieces_.size()].anchor; }

    /// Of the latest `advance`. They are blocked by pieces, not yet by room ids.
    const std::vector<Probe>& probes() const { return probes_; }
    /// The rest of what a layout says of that. At a dead end, pieces that were ruled out untried become
    /// probes too.
    void describe(PlannerState& state) const;

private:
    /// The search for one piece.
    struct Frame {
        SocketRef anchor;
        Cursor cursor;
        int leg = 0;
        int fillers = 0;
        QuotaSteering::Preference fillerPreference;
        QuotaSteering::Preference roomPreference;
        /// Twice a move's place in its table, and 1 more for a room.
        WeightedSampler sampler;
        int probes = 0;
        int placed = 0;
    };

    /// What any filler, or any room, must meet to come next.
    struct Demands {
        /// Null if it ends the chain.
        const Stage* next = nullptr;
        Sides nextSides = everySide;
        Point toGoal;
        QuotaSteering::Preference preference;
        /// The prefab that it may not be.
        PrefabId before;
    };

    const RouteLeg& legOf(const Frame& frame) const { return (*ends_.route)[frame.leg]; }
    bool closes() const { return ends_.goal.piece != none; }
    void open(SocketRef anchor, int leg, int fillers, Random& random);
    void listMoves(Frame& frame, bool isRoom, Direction heading);
    float spaceFactorOf(const Frame& frame, const Move& move, int doors) const;
    Direction steer(const Frame& frame) const;
    /// Those that may follow, with none for the kind that may not.
    std::span<const Move> movesAt(const Frame& frame, bool isRoom) const;
    Demands demandsAt(const Frame& frame, bool isRoom) const;
    std::optional<Obstacle> ruleOut(const Move& move, const Demands& demands) const;
    bool arrives(const Cursor& cursor, int leg, int fillers, const RoomTemplate& last) const;
    int tryMove(const Frame& frame, const Move& move, bool isRoom, Random& random);
    Probe probeOf(const Frame& frame, const Move& move, Rejection rejection) const;
    void listRuledOut(const Frame& frame, bool isRoom, std::vector<Probe>& probes) const;

    const LayoutProblem& problem_;
    const TemplateSet& templates_;
    const MoveTable& fillers_;
    SocketBoard& board_;
    QuotaSteering& quotas_;

    ChainEnds ends_;
    Cursor goal_;
    /// For each leg: the fillers that it aims at, and the length of the way from its start to the run's end.
    std::vector<int> wantedFillers_;
    std::vector<float> lengthLeft_;
    int plannedLength_ = 0;
    /// One more is in use than there are pieces. They are kept for their memory.
    std::vector<Frame> frames_;
    std::vector<int> pieces_;
    bool isFinished_ = false;
    std::size_t latestFrame_ = 0;
    std::vector<Probe> probes_;
};

} // namespace mortar
