#include "libcore/progression/proof.h"

#include "libcore/progression/searches.h"

#include <algorithm>
#include <utility>

namespace mortar {

// Proves that the exit can be reached from every state that a player can reach, or finds a walk to a state
// from which it cannot.
//
// Only two kinds of move cannot be undone: spending a key, and passing a one-way door. Without either, it is
// enough that the exit can be reached at all. Otherwise `findWayToRuin` searches the states depth first.
//
// Walking past a key or the exit matters only before a point of no return, since the player could otherwise
// come back for it. If the maze has one, each key and the exit get a side room of their own, and the same
// search then tries both taking a key and leaving it. That doubles the states with each key, so a maze
// without spent keys first gets a test that takes polynomial time, and passes for most designs.
namespace {

/// As few of the moves as still leave the player stuck.
Steps fewestMoves(const Scout& scout, Steps moves) {
    const auto ruins = [&scout](const Steps& some) {
        const std::optional<Steps> walk =
            scout.budget().isSpent() ? std::nullopt : walkOf(scout, scout.maze().newPlayer(), some);
        return walk && isStuck(scout, scout.maze().after(*walk));
    };
    std::ptrdiff_t enough = std::ssize(moves);
    for (std::ptrdiff_t tooFew = 0; enough - tooFew > 1;) {
        const std::ptrdiff_t middle = (tooFew + enough) / 2;
        (ruins({moves.begin(), moves.begin() + middle}) ? enough : tooFew) = middle;
    }
    moves.resize(enough);
    for (std::ptrdiff_t index = enough - 2; index >= 0; --index) {
        Steps fewer = moves;
        fewer.erase(fewer.begin() + index);
        if (ruins(fewer))
            moves = std::move(fewer);
    }
    return moves;
}

Steps barredSteps(const Scout& scout, Player player) {
    const Maze& maze = scout.maze();
    const auto isNearer = [&scout](Step one, Step other) {
        return scout.doorsToExit(one.to) < scout.doorsToExit(other.to);
    };
    Home home = scout.homeOf(player);
    for (;; home = scout.homeOf(player)) {
        // One more one-way door would only hide the first.
        std::erase_if(home.moves, [&maze](Step move) { return maze.doors()[move.door].way == Way::Forward; });
        if (home.moves.empty())
            break;
        maze.pass(player, *std::min_element(home.moves.begin(), home.moves.end(), isNearer));
    }
    const Prospect ahead = scout.prospectOf(player);
    Steps barred;
    for (const int room : ahead.rooms)
        for (const Step step : maze.stepsFrom(room))
            if (room != maze.exit && maze.barrier(player, step) != Barrier::None && !home.holds[step.to] &&
                (home.holds[room] || !ahead.has(step.to)))
                barred.push_back(step);
    std::stable_sort(barred.begin(), barred.end(), isNearer);
    return barred;
}

/// A sufficient test of safety where all keys are kept. More keys never hurt then, so it is enough that the
/// exit can be reached from behind each point of no return, with only the keys that it takes to get there.
bool leastKeysSuffice(const Scout& scout) {
    const Maze& maze = scout.maze();
    if (std::any_of(maze.doors().begin(), maze.doors().end(), std::mem_fn(&Maze::Passage::costs)))
        return false;
    Player empty = maze.newPlayer();
    std::fill(empty.held.begin(), empty.held.end(), 0);
    std::fill(empty.taken.begin(), empty.taken.end(), false);
    std::map<int, Player> behind;
    for (const Step step : scout.prospectOf(maze.newPlayer()).doors)
        if (scout.isPointOfNoReturn(step.door))
            behind.emplace(step.door, empty);

    for (Key key = 0; key < std::ssize(maze.keys()) && !scout.budget().isSpent(); ++key) {
        // Where locks count copies, the one in hand must not be found a second time.
        if (maze.keys()[key].needed != 1)
            continue;
        Player without = maze.newPlayer();
        without.held[key] = INT_MIN / 2;
        for (auto& entry : behind)
            entry.second.held[key] = 1;
        for (const Step step : scout.prospectOf(without).doors)
            if (scout.isPointOfNoReturn(step.door))
                behind.at(step.door).held[key] = 0;
    }
    return std::all_of(behind.begin(), behind.end(), [&](auto& entry) {
        maze.enter(entry.second, maze.doors()[entry.first].to);
        return findWayOut(scout, entry.second).has_value();
    });
}

/// The proof that some moves show. Steps into side rooms become pickups.
Proof softLockOf(const Maze& maze, const Steps& moves, const std::stop_token& stop) {
    // A shorter walk is easier to follow, but the verdict does not hang on it.
    Budget forPolish(Budget::usualSteps / 10, stop);
    const Scout scout(maze, forPolish);
    Player player = maze.newPlayer();
    Proof proof{.verdict = Safety::SoftLock, .pickups = {maze.keysOf(player)}};
    const Steps walk = walkOf(scout, player, fewestMoves(scout, moves)).value();
    for (const Step step : walk) {
        if (!maze.isSideRoom(step.to) && !maze.isSideRoom(player.room)) {
            proof.walk.push_back(step);
            proof.pickups.emplace_back();
        }
        for (const std::string& key : player.taken[step.to] ? Names() : maze.namesOf(maze.giftsIn(step.to)))
            proof.pickups.back().push_back(key);
        maze.pass(player, step);
    }
    proof.barred = barredSteps(scout, player);
    return proof;
}

Proof searchForSoftLock(const Maze& maze, Budget& budget) {
    const std::optional<Steps> moves = findWayToRuin(Scout(maze, budget), maze.newPlayer());
    return moves ? softLockOf(maze, *moves, budget.stop())
                 : Proof{budget.isSpent() ? Safety::Undecided : Safety::Safe};
}

Proof proveForCarelessPlayer(const Maze& maze, Budget& budget) {
    if (const Maze careful = maze.withSideRooms(Skipping::None); leastKeysSuffice(Scout(careful, budget)))
        return {};
    Proof proof = searchForSoftLock(maze.withSideRooms(Skipping::SingleKeys), budget);
    if (proof.verdict == Safety::Safe)
        return proof;
    // The soft lock of a player who skips less is easier to follow, and quicker to find.
    for (const Skipping skipping : {Skipping::None, Skipping::WholeRooms}) {
        Budget extra(Budget::usualSteps / 5, budget.stop());
        Proof simpler = searchForSoftLock(maze.withSideRooms(skipping), extra);
        budget.spend(extra.used());
        if (simpler.verdict == Safety::SoftLock)
            return simpler;
    }
    return proof;
}

} // namespace

Proof prove(const Maze& maze, Budget& budget) {
    const Scout scout(maze, budget);
    const Player start = maze.newPlayer();
    if (maze.hasRisks() ? !findWayOut(scout, start) : !scout.prospectOf(start).has(maze.exit))
        return budget.isSpent()
                   ? Proof{Safety::Undecided, false}
                   : Proof{Safety::Unwinnable, false, {}, barredSteps(scout, start), {maze.keysOf(start)}};
    for (int door = 0; door < std::ssize(maze.doors()); ++door)
        if (scout.isPointOfNoReturn(door))
            return proveForCarelessPlayer(maze, budget);
    return maze.hasRisks() && start.room != maze.exit ? searchForSoftLock(maze, budget) : Proof();
}

Steps findImpassableDoors(const Maze& maze, const std::stop_token& stop) {
    Maze endless = maze;
    endless.exit = none;
    Budget budget(Budget::usualSteps / 50, stop);
    const Prospect prospect = Scout(endless, budget).prospectOf(endless.newPlayer());
    std::vector<bool> isSettled(maze.doors().size());
    Steps impassable;
    // The prospect takes every key to be at hand, though it may be used up, or lie behind a one-way door.
    for (const Step step : prospect.doors) {
        isSettled[step.door] = true;
        if (!maze.hasRisks() || maze.doors()[step.door].lock.empty() || budget.isSpent())
            continue;
        const Maze toDoor = endless.withExitBehind(step.door);
        budget.spend(20 * maze.doors().size());
        if (isStuck(Scout(toDoor, budget), toDoor.newPlayer()))
            impassable.push_back(step);
    }
    for (const int room : prospect.rooms)
        for (const Step step : maze.stepsFrom(room))
            if (!isSettled[step.door])
                isSettled[impassable.emplace_back(step).door] = true;
    return impassable;
}

std::vector<bool> idleRooms(const Recipe& recipe) {
    return barrenRooms(Maze::of(withKeysEverywhere(recipe)), true);
}

RecipeProof proveRecipe(const Recipe& recipe, Budget& budget, ProveUntil until) {
    constexpr int mostVariants = 4096;
    const std::vector<bool> idle = idleRooms(recipe);
    const Variety::Listing listing = Variety(recipe, idle).list(mostVariants);
    const auto badness = [](Safety verdict) {
        return std::array{0, 3, 2, 1}[static_cast<std::size_t>(verdict)];
    };
    RecipeProof whole;
    int lost = 0;
    for (const Variant& variant : listing.variants) {
        budget.spend(20 * (recipe.rooms.size() + recipe.links.size()));
        const Proof proof = prove(Maze::of(recipe, variant), budget);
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
