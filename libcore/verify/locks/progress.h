#pragma once

#include "libcore/verify/locks/proof.h"

namespace mortar {

/// How far the player of a proof's walk has come.
struct Progress {
    int room = 0;
    Names held;
    /// The doors on which keys were spent.
    std::set<int> paidDoors;
    /// The keys that still lie in the rooms that were entered, by room.
    std::map<int, Names> lying;
};

/// After so many steps of the walk, and the pickups that follow the last of them.
Progress progressAfter(const LockGraph& graph, const Proof& proof, int steps);

struct LyingKey {
    std::string name;
    int room = none;
};

/// The keys that the player of a soft lock has walked past, and that a door which stops them takes.
std::vector<LyingKey> keysLeftBehind(const LockGraph& graph, const Proof& proof);

} // namespace mortar
