#pragma once

#include "libcore/verify/locks/proof.h"
#include "libcore/verify/outcome.h"
#include "libcore/verify/rules/evidence.h"

namespace mortar {

/// Something wrong with a dungeon's tiles, doors or objects.
struct Flaw {
    Outcome outcome;
    /// One for each place. Without any there is no flaw.
    Messages sentences;
    std::vector<int> rooms;
    std::vector<Rect> tiles;
    /// Rooms that a door should join.
    std::vector<std::pair<int, int>> gaps;
    /// May be empty.
    Message advice;
    /// The tiles for which a player heads in turn, to show the flaw. The last may be out of reach.
    std::vector<Point> waypoints;
    /// Every tile of that walk, once `traceWitnesses` has found it.
    std::vector<Point> walk;
};

struct Verdict {
    /// Every reason to reject the layout, in the order of their numbers.
    std::vector<Outcome> violations;
    /// For each of the recipe's rules, switched on or not; empty if planning was cornered.
    std::vector<int> measured;
    /// The same, if it was asked for.
    std::vector<Evidence> evidence;
    /// Then too. Its steps go through the layout's doors.
    Proof proof;
    /// Every tile of a soft lock's walk, once `traceWitnesses` has found it.
    std::vector<Point> stuckWalk;
    /// Whether it is of a stored or edited dungeon, rather than of an attempt.
    bool isOfMap = false;
    std::vector<Flaw> flaws;

    void reject(Outcome reason);
    /// Does nothing if the flaw has no sentence. Flaws with one outcome become one.
    void reject(Flaw flaw);
    /// Null if it has no such flaw.
    const Flaw* flawOf(Outcome reason) const;
    /// The first violation is *the* reason.
    Outcome outcome() const { return violations.empty() ? Outcome::accepted() : violations[0]; }
};

/// Its first few sentences, and its advice.
Message explainFlaw(const Flaw& flaw);

} // namespace mortar
