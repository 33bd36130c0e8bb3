#pragma once

#include "libcore/verify/locks/proof.h"
#include "libcore/verify/outcome.h"
#include "libcore/verify/rules/evidence.h"

namespace mortar {

enum class Detail : std::uint8_t { Numbers, WithEvidence };

/// A jump that a player would have to make, and cannot.
struct MissedJump {
    Point from;
    Point to;
    /// Where it starts: a ledge of the level's `MoveGraph`, and its room.
    int ledge = none;
    int room = none;
    /// By how many tiles. One of the two is 0.
    int tooHigh = 0;
    int tooLong = 0;
};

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
    // Only where moves are searched.
    std::optional<MissedJump> missedJump;
    /// The rooms whose tiles are the likely cause, and the link that they lie on.
    std::vector<int> blamed;
    int link = none;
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
