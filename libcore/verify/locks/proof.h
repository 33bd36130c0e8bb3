#pragma once

#include "libcore/recipe/recipe.h"
#include "libcore/verify/locks/budget.h"
#include "libcore/verify/locks/lock_graph.h"

namespace mortar {

enum class Safety : std::uint8_t {
    /// The exit can be reached from every state that a player can get into.
    Safe,
    /// The exit can be reached from the start, but not from every such state.
    SoftLock,
    Unwinnable,
    /// The budget ran out.
    Undecided
};

template <>
struct Keywords<Safety> {
    static constexpr std::array<std::string_view, 4> all{"safe", "soft-lock", "unwinnable", "undecided"};
};

struct Proof {
    Safety verdict = Safety::Safe;
    /// Whether a way to the exit was found.
    bool canBeWon = true;
    /// For a soft lock: from the start to where the player is stuck. It is empty if no move of the player's
    /// is to blame.
    Steps walk;
    /// For a soft lock or an unwinnable level: the doors that stop a player who goes on from there as far as
    /// they can, the nearest to the exit first.
    Steps barred;

    /// The keys that the player of `walk` takes at the start, and after each step.
    std::vector<Names> pickups;

    /// Whether a recipe with this setting accepts such a dungeon.
    bool passes(SoftLocks softLocks) const {
        return verdict == Safety::Safe || (softLocks == SoftLocks::Allow && canBeWon);
    }
};

/// For a player who may walk past any key that is not handed over, and past the exit. Making a soft lock's
/// walk short and simple may take up to half a default budget beyond `budget`.
Proof prove(const LockGraph& graph, Budget& budget);

/// The doors that no player can pass, in any way of playing. Each is a step from a room of the
/// `ReachableSet`. Where spent keys and one-way doors make that too hard to tell, a door counts as passable.
Steps findImpassableDoors(const LockGraph& graph, const StopToken& stop = {});

/// For each room, whether the proof is the same with it and without it, as for a plain dead end with no key.
std::vector<bool> irrelevantRooms(const Recipe& recipe);

/// What holds for a recipe as a whole. Chance counts as a move: if it alone can lose the game, that is a soft
/// lock.
struct RecipeProof {
    /// The proof of the worst variant, with the verdict on the whole recipe.
    Proof proof;
    Variant variant;
    /// How many variants were tried, and how many of those the recipe accepts.
    int variants = 0;
    int passed = 0;
    /// Whether those are all that there are.
    bool isComplete = true;
};

/// When to stop trying variants. Stopping early leaves a verdict other than a soft lock undecided.
enum class ProveUntil : std::uint8_t { TheEnd, OnePasses, OneIsUnsafe };

RecipeProof proveRecipe(const Recipe& recipe, Budget& budget, ProveUntil until = ProveUntil::TheEnd);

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
