#pragma once

#include "libcore/verify/tiles/move_game.h"
#include "libcore/verify/verdict.h"

namespace mortar {

/// What is wrong with a level for a player who jumps, falls or swims. Each flaw has no sentence if all is
/// well, and has its walk only `WithEvidence`.
struct MoveFindings {
    Flaw bypass{Outcome::bypass()};
    Flaw unreachable{Outcome::unreachable()};
    /// A soft lock, or a proof that is undecided. It is not looked for if anything is unreachable.
    Flaw stuck{Outcome::softLock()};
    bool canBeWon = true;
};

/// Nothing is wrong if there is no player. Throws `Stopped` on a stop.
MoveFindings findMoveFlaws(const Layout& layout, const MoveGraph& graph, std::span<const MapObject> objects,
                           Detail detail, const StopToken& stop);

// Its parts.

/// The ways round locks and gates.
Flaw findMoveBypass(const Layout& layout, const MoveGraph& graph, const MoveGame& game, Detail detail);

/// The jump that a walker lacks to get to a goal, if a higher or a longer one would do.
std::optional<MissedJump> findMissedJump(const MoveGraph& graph, const MoveWalker& walker, GaitSet gaits,
                                         const std::function<bool(int)>& isGoal);
Message describeMissedJump(const Layout& layout, const MissedJump& jump);

/// Whether a room is one of a link's fillers, or a room at its end.
bool liesOnLink(const Layout& layout, int room, int link);

} // namespace mortar
