#pragma once

#include "libcore/planners/jigsaw/chain.h"

namespace mortar {

/// What a run has put on the board.
struct LaidRun {
    bool stands = false;
    Course course;
    std::vector<int> pieces;
    /// If it closes a cycle: its last link, and the socket that meets the goal.
    LinkStep closingStep;
    Plug end;
};

/// Fills in the layout's plan, with the runs' pieces in order and then their caps. The pieces that the layout
/// names become room ids.
void writePlan(const PieceBoard& board, const std::vector<LaidRun>& runs, Layout& layout);

} // namespace mortar
