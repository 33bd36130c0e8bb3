#include "libcore/progression/proof.h"

#include "libcore/progression/searches.h"

#include <utility>

namespace mortar {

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

} // namespace

Proof prove(const Maze& maze, Budget& budget) {
    const Scout scout(maze, budget);
    const Player start = maze.newPlayer();
    if (start.room == maze.exit)
        return {};
    if (maze.hasRisks() ? !findWayOut(scout, start) : !scout.prospectOf(start).has(maze.exit))
        return budget.isSpent() ? Proof{Safety::Undecided, false}
                                : Proof{Safety::Unwinnable, false, {}, barredSteps(scout, start)};
    if (!maze.hasRisks())
        return {};
    const std::optional<Steps> moves = findWayToRuin(scout, start);
    if (!moves)
        return {budget.isSpent() ? Safety::Undecided : Safety::Safe};
    // A shorter walk is easier to follow, but the verdict does not hang on it.
    Budget forPolish(Budget::usualSteps / 10);
    const Steps walk = walkOf(scout, start, fewestMoves(Scout(maze, forPolish), *moves)).value();
    return {Safety::SoftLock, true, walk, barredSteps(scout, maze.after(walk))};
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
