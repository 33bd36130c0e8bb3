#pragma once

#include "libcore/layout/backtrack/sockets/socket_chain_search.h"

namespace mortar {

/// What a run has put on the board.
struct LaidRun {
    bool stands = false;
    Course course;
    std::vector<int> pieces;
    /// If it closes a cycle: its last link, and the socket that meets the goal.
    LinkStep closingStep;
    SocketRef end;
};

/// Fills in the layout's plan, with the runs' pieces in order and then their caps. The pieces that the layout
/// names become room ids.
void writeLayout(const PieceBoard& board, const std::vector<LaidRun>& runs, PlannerState& state);

} // namespace mortar
