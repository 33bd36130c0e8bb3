// Problem: prove that the exit can be reached from every state that a player can reach, or find a walk to a
// state from which it cannot. Such a state is a soft lock.
//
// Method, in the order of `prove`:
// 1. If the exit cannot be reached from the start, the level is unwinnable.
// 2. Only two kinds of move cannot be undone: spending a key, and passing a one-way door. Without either, the
//    level is safe.
// 3. Walking past a key or the exit matters only before a risky one-way door (one_way_doors.h), since the
//    player could otherwise come back for it. Without such a door, `findSoftLock` searches the states of a
//    player who takes every key.
// 4. With one, each key and the exit get a side room of their own, so that the same search tries both taking
//    a key and leaving it. That doubles the states with each key, so a graph without spent keys first gets a
//    sufficient test that takes polynomial time, and passes for most designs.
//
// "Safe" is said only if a search has come to its end, and a soft lock always comes with its walk. If the
// budget is spent first, the verdict is "undecided". The tests compare every verdict with a plain search of
// every state.

#include "libcore/verify/locks/proof.h"

#include "libcore/verify/locks/searches.h"

namespace mortar {

namespace {

/// Shortens a list of moves that leaves the player stuck. A player who is stuck stays so, so a binary search
/// finds the shortest such prefix. Then each single move is dropped that is not needed.
Steps shortenMoves(const StateSpace& space, Steps moves) {
    const auto leavesStuck = [&space](const Steps& some) {
        const std::optional<Steps> walk =
            space.budget().isExhausted() ? std::nullopt : walkOf(space, space.graph().newPlayer(), some);
        return walk && isStuck(space, space.graph().after(*walk));
    };
    std::ptrdiff_t enough = std::ssize(moves);
    for (std::ptrdiff_t tooFew = 0; enough - tooFew > 1;) {
        const std::ptrdiff_t middle = (tooFew + enough) / 2;
        (leavesStuck({moves.begin(), moves.begin() + middle}) ? enough : tooFew) = middle;
    }
    moves.resize(enough);
    for (std::ptrdiff_t index = enough - 2; index >= 0; --index) {
        Steps fewer = moves;
        fewer.erase(fewer.begin() + index);
        if (leavesStuck(fewer))
            moves = std::move(fewer);
    }
    return moves;
}

/// The doors that stop a stuck player, the nearest to the exit first.
Steps barredSteps(const StateSpace& space, Player player) {
    const LockGraph& graph = space.graph();
    const auto isNearer = [&space](Step one, Step other) {
        return space.distanceToExit(one.to) < space.distanceToExit(other.to);
    };
    FreeRegion region = space.freeRegionOf(player);
    for (;; region = space.freeRegionOf(player)) {
        // The player goes on towards the exit as far as they can, but through no further one-way door, which
        // would hide the door that caused the soft lock.
        std::erase_if(region.moves,
                      [&graph](Step move) { return graph.doors()[move.door].way == Way::Forward; });
        if (region.moves.empty())
            break;
        graph.pass(player, *std::ranges::min_element(region.moves, isNearer));
    }
    const ReachableSet ahead = space.reachableFrom(player);
    // The closed doors at the edge of the region, and at the edge of all that could be reached from it.
    Steps barred;
    for (const int room : ahead.rooms)
        for (const Step step : graph.stepsFrom(room))
            if (room != graph.exit && graph.barrier(player, step) != Barrier::None &&
                !region.contains[step.to] && (region.contains[room] || !ahead.has(step.to)))
                barred.push_back(step);
    std::ranges::stable_sort(barred, isNearer);
    return barred;
}

/// A sufficient test of safety if no key is spent. More keys never hurt then, so it is enough that the exit
/// can be reached from behind each risky one-way door, with only those keys that it is impossible to get
/// there without.
bool unavoidableKeysSuffice(const StateSpace& space) {
    const LockGraph& graph = space.graph();
    if (std::ranges::any_of(graph.doors(), &LockGraph::Passage::spendsKeys))
        return false;
    Player empty = graph.newPlayer();
    std::ranges::fill(empty.held, 0);
    empty.taken.assign(empty.taken.size(), false);
    std::map<int, Player> weakestAfterDoor;
    for (const Step step : space.reachableFrom(graph.newPlayer()).doors)
        if (space.isRiskyOneWay(step.door))
            weakestAfterDoor.emplace(step.door, empty);

    for (Key key = 0; key < std::ssize(graph.keys()) && !space.budget().isExhausted(); ++key) {
        // If a lock needs several copies of a key, assume that none is held. One copy could otherwise be
        // counted both in hand and in its room.
        if (graph.keys()[key].needed != 1)
            continue;
        Player without = graph.newPlayer();
        // This disables the key: no pickups can raise so negative a count to 1.
        without.held[key] = INT_MIN / 2;
        for (auto& entry : weakestAfterDoor)
            entry.second.held[key] = 1;
        for (const Step step : space.reachableFrom(without).doors)
            if (space.isRiskyOneWay(step.door))
                weakestAfterDoor.at(step.door).held[key] = 0;
    }
    return std::ranges::all_of(weakestAfterDoor, [&](auto& entry) {
        graph.enter(entry.second, graph.doors()[entry.first].to);
        return findSolution(space, entry.second).has_value();
    });
}

/// The proof of a soft lock, from the moves that lead to it. Steps into side rooms become pickups.
Proof softLockOf(const LockGraph& graph, const Steps& moves, const StopToken& stop) {
    // A shorter walk is easier to follow, but the verdict does not hang on it.
    Budget shortening(Budget::defaultLimit / 10, stop);
    const StateSpace space(graph, shortening);
    Player player = graph.newPlayer();
    Proof proof{.verdict = Safety::SoftLock, .pickups = {graph.keysOf(player)}};
    const Steps walk = walkOf(space, player, shortenMoves(space, moves)).value();
    for (const Step step : walk) {
        if (!graph.isSideRoom(step.to) && !graph.isSideRoom(player.room)) {
            proof.walk.push_back(step);
            proof.pickups.emplace_back();
        }
        for (const std::string& key : player.taken[step.to] ? Names() : graph.namesOf(graph.keysIn(step.to)))
            proof.pickups.back().push_back(key);
        graph.pass(player, step);
    }
    proof.barred = barredSteps(space, player);
    return proof;
}

Proof searchForSoftLock(const LockGraph& graph, Budget& budget) {
    const std::optional<Steps> moves = findSoftLock(StateSpace(graph, budget), graph.newPlayer());
    return moves ? softLockOf(graph, *moves, budget.stop())
                 : Proof{budget.isExhausted() ? Safety::Undecided : Safety::Safe};
}

Proof proveWithSkippedKeys(const LockGraph& graph, Budget& budget) {
    if (const LockGraph noKeysSkipped = graph.withSideRooms(Skipping::None);
        unavoidableKeysSuffice(StateSpace(noKeysSkipped, budget)))
        return {};
    Proof proof = searchForSoftLock(graph.withSideRooms(Skipping::SingleKeys), budget);
    if (proof.verdict == Safety::Safe)
        return proof;
    // A player who skips fewer keys gives a walk that is easier to follow. The smaller search may also find a
    // soft lock where the whole one was undecided, so it gets a budget of its own.
    for (const Skipping skipping : {Skipping::None, Skipping::WholeRooms}) {
        Budget extra(Budget::defaultLimit / 5, budget.stop());
        Proof simpler = searchForSoftLock(graph.withSideRooms(skipping), extra);
        budget.spend(extra.used());
        if (simpler.verdict == Safety::SoftLock)
            return simpler;
    }
    return proof;
}

} // namespace

Proof prove(const LockGraph& graph, Budget& budget) {
    const StateSpace space(graph, budget);
    const Player start = graph.newPlayer();
    if (graph.hasIrreversibleMoves() ? !findSolution(space, start)
                                     : !space.reachableFrom(start).has(graph.exit))
        return budget.isExhausted()
                   ? Proof{Safety::Undecided, false}
                   : Proof{Safety::Unwinnable, false, {}, barredSteps(space, start), {graph.keysOf(start)}};
    for (int door = 0; door < std::ssize(graph.doors()); ++door)
        if (space.isRiskyOneWay(door))
            return proveWithSkippedKeys(graph, budget);
    return graph.hasIrreversibleMoves() && start.room != graph.exit ? searchForSoftLock(graph, budget)
                                                                    : Proof();
}

Steps findImpassableDoors(const LockGraph& graph, const StopToken& stop) {
    LockGraph withoutExit = graph;
    withoutExit.exit = none;
    Budget budget(Budget::defaultLimit / 50, stop);
    const ReachableSet reachable = StateSpace(withoutExit, budget).reachableFrom(withoutExit.newPlayer());
    std::vector<bool> isSettled(graph.doors().size());
    Steps impassable;
    // The reachable set counts on every key, though it may be used up, or lie behind a one-way door. So each
    // lock in it gets a search of its own.
    for (const Step step : reachable.doors) {
        isSettled[step.door] = true;
        if (!graph.hasIrreversibleMoves() || graph.doors()[step.door].lock.empty() || budget.isExhausted())
            continue;
        const LockGraph toDoor = withoutExit.withExitBehind(step.door);
        budget.spend(20 * graph.doors().size());
        if (isStuck(StateSpace(toDoor, budget), toDoor.newPlayer()))
            impassable.push_back(step);
    }
    for (const int room : reachable.rooms)
        for (const Step step : graph.stepsFrom(room))
            if (!isSettled[step.door])
                isSettled[impassable.emplace_back(step).door] = true;
    return impassable;
}

std::vector<bool> irrelevantRooms(const Recipe& recipe) {
    return keylessDeadEnds(LockGraph::of(withKeysEverywhere(recipe)), true);
}

RecipeProof proveRecipe(const Recipe& recipe, Budget& budget, ProveUntil until) {
    constexpr int mostVariants = 4096;
    const std::vector<bool> irrelevant = irrelevantRooms(recipe);
    const Variety::Listing listing = Variety(recipe, irrelevant).list(mostVariants);
    // A soft lock ranks above an unwinnable variant because it comes with a walk to show.
    constexpr std::array ranking{Safety::Safe, Safety::Undecided, Safety::Unwinnable, Safety::SoftLock};
    const auto badness = [&ranking](Safety verdict) { return std::ranges::find(ranking, verdict); };
    RecipeProof whole;
    int unwinnable = 0;
    for (const Variant& variant : listing.variants) {
        budget.spend(20 * (recipe.rooms.size() + recipe.links.size()));
        const Proof proof = prove(LockGraph::of(recipe, variant), budget);
        const bool passes = proof.passes(recipe.softLocks);
        if (badness(proof.verdict) > badness(whole.proof.verdict))
            std::tie(whole.proof, whole.variant) = std::tie(proof, variant);
        ++whole.variants;
        whole.passed += passes ? 1 : 0;
        unwinnable += proof.verdict == Safety::Unwinnable ? 1 : 0;
        if (budget.isExhausted() || (until == ProveUntil::OnePasses && passes) ||
            (until == ProveUntil::OneIsUnsafe && proof.verdict != Safety::Safe))
            break;
    }
    // Irrelevant rooms were left out only to save work.
    for (std::size_t room = 0; room < whole.variant.absent.size(); ++room)
        whole.variant.absent[room] = whole.variant.absent[room] && !irrelevant[room];
    whole.isComplete = listing.isComplete && whole.variants == std::ssize(listing.variants);
    // If only some variants are unwinnable, chance is the move that gets the player stuck. An incomplete list
    // of variants can prove a recipe neither safe nor unwinnable.
    Safety& verdict = whole.proof.verdict;
    if (verdict == Safety::Unwinnable && unwinnable < whole.variants)
        verdict = Safety::SoftLock;
    else if (verdict != Safety::SoftLock && !whole.isComplete)
        verdict = Safety::Undecided;
    return whole;
}

} // namespace mortar
