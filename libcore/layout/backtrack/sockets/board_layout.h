#pragma once

#include "libcore/layout/backtrack/sockets/socket_chain_search.h"

namespace mortar {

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
