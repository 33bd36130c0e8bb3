#include "libcore/verify/locks/proof.h"

#include "libcore/verify/locks/searches.h"

#include <algorithm>
#include <utility>

namespace mortar {

// Proves that the exit can be reached from every state that a player can reach, or finds a walk to a state
// from which it cannot.
//
// Only two kinds of move cannot be undone: spending a key, and passing a one-way door. Without either, it is
// enough that the exit can be reached at all. Otherwise `findSoftLock` searches the states depth first.
//
// Walking past a key or the exit matters only before a point of no return, since the player could otherwise
// come back for it. If the lock graph has one, each key and the exit get a side room of their own, and the
// same search then tries both taking a key and leaving it. That doubles the states with each key, so a lock
// graph without spent keys first gets a test that takes polynomial time, and passes for most designs.
namespace {

/// As few of the moves as still leave the player stuck.
Steps fewestMoves(const StateSpace& space, Steps moves) {
    const auto strands = [&space](const Steps& some) {
        const std::optional<Steps> walk =
            space.budget().isSpent() ? std::nullopt : walkOf(space, space.graph().newPlayer(), some);
        return walk && isStuck(space, space.graph().after(*walk));
    };
    std::ptrdiff_t enough = std::ssize(moves);
    for (std::ptrdiff_t tooFew = 0; enough - tooFew > 1;) {
        const std::ptrdiff_t middle = (tooFew + enough) / 2;
        (strands({moves.begin(), moves.begin() + middle}) ? enough : tooFew) = middle;
    }
    moves.resize(enough);
    for (std::ptrdiff_t index = enough - 2; index >= 0; --index) {
        Steps fewer = moves;
        fewer.erase(fewer.begin() + index);
        if (strands(fewer))
            moves = std::move(fewer);
    }
    return moves;
}

Steps barredSteps(const StateSpace& space, Player player) {
    const LockGraph& graph = space.graph();
    const auto isNearer = [&space](Step one, Step other) {
        return space.doorsToExit(one.to) < space.doorsToExit(other.to);
    };
    FreeRegion region = space.freeRegionOf(player);
    for (;; region = space.freeRegionOf(player)) {
        // One more one-way door would only hide the first.
        std::erase_if(region.moves,
                      [&graph](Step move) { return graph.doors()[move.door].way == Way::Forward; });
        if (region.moves.empty())
            break;
        graph.pass(player, *std::min_element(region.moves.begin(), region.moves.end(), isNearer));
    }
    const ReachableSet ahead = space.reachableFrom(player);
    Steps barred;
    for (const int room : ahead.rooms)
        for (const Step step : graph.stepsFrom(room))
            if (room != graph.exit && graph.barrier(player, step) != Barrier::None &&
                !region.holds[step.to] && (region.holds[room] || !ahead.has(step.to)))
                barred.push_back(step);
    std::stable_sort(barred.begin(), barred.end(), isNearer);
    return barred;
}

/// A sufficient test of safety where all keys are kept. More keys never hurt then, so it is enough that the
/// exit can be reached from behind each point of no return, with only the keys that it takes to get there.
bool leastKeysSuffice(const StateSpace& space) {
    const LockGraph& graph = space.graph();
    if (std::any_of(graph.doors().begin(), graph.doors().end(), std::mem_fn(&LockGraph::Passage::costs)))
        return false;
    Player empty = graph.newPlayer();
    std::fill(empty.held.begin(), empty.held.end(), 0);
    std::fill(empty.taken.begin(), empty.taken.end(), false);
    std::map<int, Player> behind;
    for (const Step step : space.reachableFrom(graph.newPlayer()).doors)
        if (space.isPointOfNoReturn(step.door))
            behind.emplace(step.door, empty);

    for (Key key = 0; key < std::ssize(graph.keys()) && !space.budget().isSpent(); ++key) {
        // Where locks count copies, the one in hand must not be found a second time.
        if (graph.keys()[key].needed != 1)
            continue;
        Player without = graph.newPlayer();
        without.held[key] = INT_MIN / 2;
        for (auto& entry : behind)
            entry.second.held[key] = 1;
        for (const Step step : space.reachableFrom(without).doors)
            if (space.isPointOfNoReturn(step.door))
                behind.at(step.door).held[key] = 0;
    }
    return std::all_of(behind.begin(), behind.end(), [&](auto& entry) {
        graph.enter(entry.second, graph.doors()[entry.first].to);
        return findSolution(space, entry.second).has_value();
    });
}

/// The proof that some moves show. Steps into side rooms become pickups.
Proof softLockOf(const LockGraph& graph, const Steps& moves, const std::stop_token& stop) {
    // A shorter walk is easier to follow, but the verdict does not hang on it.
    Budget forPolish(Budget::usualSteps / 10, stop);
    const StateSpace space(graph, forPolish);
    Player player = graph.newPlayer();
    Proof proof{.verdict = Safety::SoftLock, .pickups = {graph.keysOf(player)}};
    const Steps walk = walkOf(space, player, fewestMoves(space, moves)).value();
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
                 : Proof{budget.isSpent() ? Safety::Undecided : Safety::Safe};
}

Proof proveForCarelessPlayer(const LockGraph& graph, Budget& budget) {
    if (const LockGraph careful = graph.withSideRooms(Skipping::None);
        leastKeysSuffice(StateSpace(careful, budget)))
        return {};
    Proof proof = searchForSoftLock(graph.withSideRooms(Skipping::SingleKeys), budget);
    if (proof.verdict == Safety::Safe)
        return proof;
    // The soft lock of a player who skips less is easier to follow, and quicker to find.
    for (const Skipping skipping : {Skipping::None, Skipping::WholeRooms}) {
        Budget extra(Budget::usualSteps / 5, budget.stop());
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
    if (graph.hasRisks() ? !findSolution(space, start) : !space.reachableFrom(start).has(graph.exit))
        return budget.isSpent()
                   ? Proof{Safety::Undecided, false}
                   : Proof{Safety::Unwinnable, false, {}, barredSteps(space, start), {graph.keysOf(start)}};
    for (int door = 0; door < std::ssize(graph.doors()); ++door)
        if (space.isPointOfNoReturn(door))
            return proveForCarelessPlayer(graph, budget);
    return graph.hasRisks() && start.room != graph.exit ? searchForSoftLock(graph, budget) : Proof();
}

Steps findImpassableDoors(const LockGraph& graph, const std::stop_token& stop) {
    LockGraph endless = graph;
    endless.exit = none;
    Budget budget(Budget::usualSteps / 50, stop);
    const ReachableSet reachable = StateSpace(endless, budget).reachableFrom(endless.newPlayer());
    std::vector<bool> isSettled(graph.doors().size());
    Steps impassable;
    // The prospect takes every key to be at hand, though it may be used up, or lie behind a one-way door.
    for (const Step step : reachable.doors) {
        isSettled[step.door] = true;
        if (!graph.hasRisks() || graph.doors()[step.door].lock.empty() || budget.isSpent())
            continue;
        const LockGraph toDoor = endless.withExitBehind(step.door);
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
    const std::vector<bool> idle = irrelevantRooms(recipe);
    const Variety::Listing listing = Variety(recipe, idle).list(mostVariants);
    const auto badness = [](Safety verdict) {
        return std::array{0, 3, 2, 1}[static_cast<std::size_t>(verdict)];
    };
    RecipeProof whole;
    int lost = 0;
    for (const Variant& variant : listing.variants) {
        budget.spend(20 * (recipe.rooms.size() + recipe.links.size()));
        const Proof proof = prove(LockGraph::of(recipe, variant), budget);
        const bool passes = proof.passes(recipe.softLocks);
        if (badness(proof.verdict) > badness(whole.proof.verdict))
            std::tie(whole.proof, whole.variant) = std::tie(proof, variant);
        ++whole.variants;
        whole.passed += passes ? 1 : 0;
        lost += proof.verdict == Safety::Unwinnable ? 1 : 0;
        if (budget.isSpent() || (until == ProveUntil::OnePasses && passes) ||
            (until == ProveUntil::OneIsUnsafe && proof.verdict != Safety::Safe))
            break;
    }
    // Idle rooms were left out only to save work.
    for (std::size_t room = 0; room < whole.variant.absent.size(); ++room)
        whole.variant.absent[room] = whole.variant.absent[room] && !idle[room];
    whole.isComplete = listing.isComplete && whole.variants == std::ssize(listing.variants);
    Safety& verdict = whole.proof.verdict;
    if (verdict == Safety::Unwinnable && lost < whole.variants)
        verdict = Safety::SoftLock;
    else if (verdict != Safety::SoftLock && !whole.isComplete)
        verdict = Safety::Undecided;
    return whole;
}

} // namespace mortar
