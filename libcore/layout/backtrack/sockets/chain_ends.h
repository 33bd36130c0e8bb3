#pragma once

#include "libcore/layout/backtrack/sockets/socket_chain_search.h"
#include "libcore/layout/backtrack/sockets/weighted_sampler.h"

namespace mortar {

/// Draws the sockets at which a chain starts and, if it closes a cycle, ends. Sockets that face the heading,
/// or the outside of the cycle, are likelier.
class ChainEndChooser {
public:
    ChainEndChooser(const LayoutProblem& problem, const TemplateSet& templates, SocketBoard& board,
                    ConstraintCache& constraints)
        : problem_(problem), templates_(templates), board_(board), constraints_(constraints) {}

    /// `wanted` has the pieces and the heading. Reserves the sockets on the board; gives nothing if none can
    /// be had. Sockets that cannot work are taken last rather than never, so that the search can say what is
    /// wrong with them.
    std::optional<ChainEnds> choose(const Chain& chain, const ChainEnds& wanted, Random& random);

private:
    /// The weight of a socket for a door that is to lead this way; 0 if it may not have one.
    float weightOf(SocketRef ref, Sides sides, Direction heading) const;
    /// The numbers of the openings, from the first to one past the last, by which a link may leave a piece.
    std::pair<int, int> openingsFor(LinkStep step, const Piece& piece) const;
    Cursor cursorAt(SocketRef exit) const;
    DoorRoles rolesAtStart(const Chain& chain, int socket) const;
    DoorRoles rolesAtGoal(const Chain& chain, int socket) const;
    void listEnds(const Chain& chain, ChainEnds ends, float weight);
    float weightOfWinding(const ChainEnds& ends) const;

    const LayoutProblem& problem_;
    const TemplateSet& templates_;
    SocketBoard& board_;
    ConstraintCache& constraints_;
    std::vector<ChainEnds> candidates_;
    WeightedSampler sampler_;
};

/// What a chain has put on the board.
struct PlacedChain {
    ChainEnds ends;
    std::vector<int> pieces;
    /// Once it has closed a cycle: its last link, and the socket of its last piece that meets the goal.
    LinkStep closingStep;
    SocketRef last;
};

/// Fills in the state's layout, with the chains' pieces in order and then their caps. The pieces that the
/// state names become room ids.
void writeLayout(const SocketBoard& board, const std::vector<PlacedChain>& chains, PlannerState& state);

} // namespace mortar
