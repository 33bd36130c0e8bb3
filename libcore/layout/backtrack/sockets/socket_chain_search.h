#pragma once

#include "libcore/layout/backtrack/sockets/chain_constraints.h"
#include "libcore/layout/backtrack/sockets/corridor_router.h"
#include "libcore/layout/backtrack/sockets/quota_steering.h"

#include <deque>

namespace mortar {

/// Where a chain starts and ends, and how it is steered.
struct ChainEnds {
    int chain = none;
    const ChainConstraints* constraints = nullptr;
    SocketRef start;
    /// Only for a chain that closes a cycle: its goal, and which way round it goes, which is 1 for clockwise
    /// or -1.
    SocketRef goal;
    float turn = 1;
    /// Only for a chain that closes no cycle: its heading, and how much that counts, from 0 to just under 1.
    Direction heading;
    float bias = 0;
    /// The chance that a link aims at its most fillers, which spreads a crowded layout out.
    float mostFillersChance = 0;
    /// The chance that it aims at its fewest.
    float leastFillersChance = 0;
};

/// The search for the pieces of one chain, which the caller drives step by step. The sockets at both ends
/// must have been reserved with `SocketBoard::use`.
class SocketChainSearch {
public:
    SocketChainSearch(const LayoutProblem& problem, const TemplateSet& templates, Moves& moves,
                      SocketBoard& board, QuotaSteering& quotas);

    /// Forgets the corridors of the last attempt, which must have left the board.
    void startAttempt(const StopToken& stop) { clearUnlessStopped(corridors_, stop); }
    void begin(const ChainEnds& ends, Random& random);
    /// One step: tries pieces at the chain's end until one fits. Returns false if none does.
    bool advance(Random& random);
    /// After a failed step, takes the last piece back. Returns false if there is none.
    bool retreat();
    void abandon();

    bool isFinished() const { return isFinished_; }
    /// In order.
    const std::vector<int>& pieces() const { return pieces_; }
    /// How many pieces the chain is meant to have.
    int plannedLength() const { return plannedLength_; }
    /// The socket of its last piece that meets the goal.
    SocketRef end() const { return frames_[pieces_.size()].anchor; }

    /// Those of the latest step. Their `blockedBy` is a piece, not yet a room id.
    const std::vector<Probe>& probes() const { return probes_; }
    /// Says in the state what the latest step has tried. At a dead end, the moves that were dropped untried
    /// become probes too.
    void describe(PlannerState& state) const;

private:
    /// How many pieces are placed in turn at one socket, before the search retreats further.
    static constexpr int mostPiecesPerSocket = 2;

    /// The search for one piece.
    struct Frame {
        SocketRef anchor;
        Cursor cursor;
        int link = 0;
        int fillers = 0;
        QuotaSteering::Preference fillerPreference;
        QuotaSteering::Preference roomPreference;
        /// The moves that are left to try. Each is twice its position in its table, plus 1 if it is a graph
        /// room and not a filler.
        WeightedSampler sampler;
        int probes = 0;
        int placed = 0;
    };

    /// What a filler, or a graph room, must meet to come next.
    struct Demands {
        /// The stage after it; null if it ends the chain.
        const PieceConstraints* next = nullptr;
        Sides nextSides = everySide;
        Point toGoal;
        QuotaSteering::Preference preference;
        /// The prefab that it may not be.
        PrefabId forbiddenPrefab;
        /// The links of its two doors; the second is null if it ends the chain.
        const LinkStep* entry = nullptr;
        const LinkStep* exit = nullptr;
        /// Whether a corridor leads to it, so that its place is yet to be chosen.
        bool isPlaceFree = false;
    };

    const LinkConstraints& linkOf(const Frame& frame) const { return (*ends_.constraints)[frame.link]; }
    DoorRoles rolesOf(const Move& move, const Demands& demands) const;
    bool closes() const { return ends_.goal.piece != none; }
    void open(SocketRef anchor, int link, int fillers, Random& random);
    void listMoves(Frame& frame, bool isGraphRoom, Direction heading);
    float spaceFactorOf(const Frame& frame, const Move& move, int doors) const;
    float inwardFactorOf(const Move& move, int doors) const;
    float weightOfRoom(const Frame& frame, const Move& move, Direction heading) const;
    Direction steer(const Frame& frame) const;
    /// The moves of the graph room, or of the fillers; none if that kind may not come next.
    std::span<const Move> movesAt(const Frame& frame, bool isGraphRoom) const;
    Demands demandsAt(const Frame& frame, bool isGraphRoom) const;
    std::optional<Obstacle> ruleOut(const Move& move, const Demands& demands) const;
    bool arrives(const Cursor& cursor, int link, int fillers, const RoomTemplate& last) const;
    int tryMove(const Frame& frame, const Move& move, bool isGraphRoom, Random& random);
    int floorOf(const Frame& frame, bool isGraphRoom) const;
    Probe probeOf(const Frame& frame, const Move& move, bool isGraphRoom, Rejection rejection) const;
    void listRuledOut(const Frame& frame, bool isGraphRoom, std::vector<Probe>& probes) const;

    // For a link that is a routed corridor. These are in socket_chain_corridors.cpp.

    bool advanceByCorridor(Frame& frame, Random& random);
    bool closeWithCorridor(Frame& frame, Random& random);
    /// The sampler gets each move's position in its port's list, times the number of ports, plus that port.
    void listRoomsBehindCorridor(Frame& frame, Direction heading);
    Point originBehindCorridor(const Frame& frame, const Move& move, Random& random) const;
    /// Routes and places one from the frame's anchor. Returns its piece, or else `none` with the cause in the
    /// probe.
    int addCorridor(const Frame& frame, SocketRef to, Probe& probe, Random& random);
    /// The corridor's opening that meets a room's.
    SocketRef endOfCorridor(int corridor, SocketRef door) const;
    void describeRouting(PlannerState& state) const;

    const LayoutProblem& problem_;
    const TemplateSet& templates_;
    const MoveTable& fillers_;
    SocketBoard& board_;
    QuotaSteering& quotas_;

    ChainEnds ends_;
    Cursor goal_;
    /// For each link: the fillers that it aims at, and the length of the way from its start to the chain's
    /// end.
    std::vector<int> wantedFillers_;
    std::vector<float> lengthLeft_;
    int plannedLength_ = 0;
    /// One for each piece, and one for the next. Further ones are kept only for their memory.
    std::vector<Frame> frames_;
    std::vector<int> pieces_;
    bool isFinished_ = false;
    std::size_t latestFrame_ = 0;
    std::vector<Probe> probes_;

    CorridorRouter router_{templates_.corridorStyle};
    std::vector<BoxIndex::Entry> obstacles_;
    /// The shapes of the corridors that this attempt has placed.
    std::deque<RoomTemplate> corridors_;
    /// Whether the latest step's last search for a corridor found none.
    bool hasRouterFailed_ = false;
};

} // namespace mortar
