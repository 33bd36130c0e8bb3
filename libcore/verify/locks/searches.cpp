// Two depth-first searches over the moves of `StateSpace`, each with a set of the fingerprints that it has
// seen.
//
// `findSolution` looks for the exit. A move that can be walked back and leaves the player no poorer never
// hurts, so it is made at once, without branching. Only the order of spending keys and passing one-way doors
// is searched.
//
// `findSoftLock` looks for a state from which the exit cannot be reached. It need not run the first search at
// each state. Every play ends: a move either uses something up, or leaves a region one way, and a cycle of
// one-way steps would lie within one region. So a player who cannot win can go on moving until even the
// relaxed `ReachableSet` lacks the exit, or until no move is left, and those two tests are cheap. Four
// reductions keep the search small, and each leaves at least one such state reachable if there is any. Of
// equal dead ends only one is tried. A pickup is postponed while no lock is waiting for its key, and is made
// at once if no risky one-way door lies ahead. And a persistent move is tried alone (persistent_moves.cpp).
//
// Both take exponential time at worst, and deciding either question is NP-hard once keys are spent. So they
// count their work against a budget.

#include "libcore/verify/locks/searches.h"

#include <unordered_set>

namespace mortar {

namespace {

/// What a search says of one state.
struct StateResult {
    bool isGoal = false;
    /// The moves that are worth trying, the best last.
    Steps moves;
};

/// A depth-first search from `start`, which calls `look` once for each state that it comes to. Returns the
/// moves to the first goal.
template <typename Look>
std::optional<Steps> searchMoves(const StateSpace& space, const Player& start, Look look) {
    struct Frame {
        Player player;
        Step move;
        Steps untried;
    };
    std::vector<Frame> path;
    for (Frame next{start}; !space.budget().isExhausted();) {
        StateResult result = look(next.player);
        next.untried = std::move(result.moves);
        path.push_back(std::move(next));
        if (result.isGoal) {
            Steps moves;
            for (const Frame& frame : std::span(path).subspan(1))
                moves.push_back(frame.move);
            return moves;
        }
        while (!path.empty() && path.back().untried.empty())
            path.pop_back();
        if (path.empty())
            break;
        Steps& untried = path.back().untried;
        // The search never returns to a state after its last untried move, so that state need not be copied.
        next = {untried.size() == 1 ? std::move(path.back().player) : path.back().player, untried.back()};
        untried.pop_back();
        space.graph().pass(next.player, next.move);
    }
    return std::nullopt;
}

/// Symmetry reduction: dead ends with the same lock and the same keys are as good as each other. Only the
/// one with the lowest door is tried, so that every order of moves comes to the same state.
void dropSymmetricMoves(const LockGraph& graph, Steps& moves) {
    const auto isDeadEnd = [&graph](Step move) {
        return graph.doors()[move.door].way == Way::Both && move.to != graph.exit &&
               graph.stepsFrom(move.to).size() == 1;
    };
    const auto kindOf = [&graph](Step move) {
        return std::tie(graph.doors()[move.door].lock, graph.keysIn(move.to));
    };
    std::map<std::tuple<const KeyCounts&, const KeyCounts&>, int> lowestDoor;
    for (const Step move : moves)
        if (isDeadEnd(move)) {
            int& lowest = lowestDoor.try_emplace(kindOf(move), move.door).first->second;
            lowest = std::min(lowest, move.door);
        }
    std::erase_if(moves,
                  [&](Step move) { return isDeadEnd(move) && lowestDoor.at(kindOf(move)) != move.door; });
}

/// A key in a side room can be picked up at any time until its region is left for good. Unless a one-way door
/// is in reach, it is therefore enough to try the keys that a lock at the region's edge is waiting for.
void postponePickups(const StateSpace& space, const Player& player, const FreeRegion& region, Steps& moves) {
    const LockGraph& graph = space.graph();
    if (std::ranges::none_of(moves, [&graph](Step move) { return graph.isSideRoom(move.to); }) ||
        std::ranges::any_of(moves,
                            [&graph](Step move) { return graph.doors()[move.door].way == Way::Forward; }))
        return;
    std::vector<bool> isAwaited(graph.keys().size());
    for (int door = 0; door < std::ssize(graph.doors()); ++door)
        if (const LockGraph::Passage& passage = graph.doors()[door];
            !player.opened[door] && (region.contains[passage.from] || region.contains[passage.to]))
            for (const auto [key, count] : passage.lock)
                isAwaited[key] = isAwaited[key] || player.held[key] < count;
    space.budget().spend(graph.doors().size());
    std::erase_if(moves, [&](Step move) {
        const KeyCounts& keys = graph.keysIn(move.to);
        return graph.isSideRoom(move.to) && move.to != graph.exit &&
               std::ranges::none_of(keys, [&isAwaited](KeyCount found) { return isAwaited[found.key]; });
    });
}

void sortByWayToExit(const StateSpace& space, Steps& moves) {
    std::ranges::stable_sort(moves, {}, [&space](Step item) { return space.distanceToExit(item.to); });
}

} // namespace

std::optional<Steps> findSolution(const StateSpace& space, const Player& player) {
    const LockGraph& graph = space.graph();
    const std::vector<bool> isKeyless = keylessDeadEnds(graph);
    std::unordered_set<std::string> seen;
    return searchMoves(space, player, [&](const Player& now) -> StateResult {
        if (now.room == graph.exit)
            return {true};
        const FreeRegion region = space.freeRegionOf(now);
        Steps moves = region.moves;
        if (const auto out = std::ranges::find(moves, graph.exit, &Step::to); out != moves.end())
            return {false, {*out}};
        // It never helps to open a door within the region, or to go deeper into a dead end that has no key.
        std::erase_if(moves, [&](Step move) {
            return region.contains[move.to] ||
                   (isKeyless[move.to] &&
                    space.distanceToExit(move.to) > space.distanceToExit(graph.startOf(move)));
        });
        // A move that can be walked back, and leaves the player no poorer, never hurts.
        for (const Step move : moves)
            if (graph.doors()[move.door].way != Way::Forward &&
                (!graph.doors()[move.door].spendsKeys ||
                 (isRefunded(graph, now, move) && !space.reachableFrom(now, move.door).has(move.to))))
                return {false, {move}};
        const ReachableSet reachable = space.reachableFrom(now);
        if (!reachable.has(graph.exit) || !seen.insert(space.fingerprint(now, region, reachable)).second)
            return {};
        dropSymmetricMoves(graph, moves);
        sortByWayToExit(space, moves);
        return {false, {moves.rbegin(), moves.rend()}};
    });
}

std::optional<Steps> findSoftLock(const StateSpace& space, const Player& player) {
    const LockGraph& graph = space.graph();
    std::unordered_set<std::string> seen;
    return searchMoves(space, player, [&](const Player& now) -> StateResult {
        const FreeRegion region = space.freeRegionOf(now);
        const ReachableSet reachable = space.reachableFrom(now);
        Steps moves = region.moves;
        postponePickups(space, now, region, moves);
        // Postponed pickups open no door, so a player who has no other move is stuck.
        if (moves.empty() || !reachable.has(graph.exit))
            return {true};
        if (!seen.insert(space.fingerprint(now, region, reachable)).second)
            return {};

        // With no risky one-way door ahead, a key that is left lying can always be fetched, so taking it now
        // loses no soft lock.
        if (std::ranges::none_of(reachable.doors,
                                 [&space](Step step) { return space.isRiskyOneWay(step.door); }))
            for (const Step move : region.moves)
                if (graph.isSideRoom(move.to) && move.to != graph.exit)
                    return {false, {move}};
        dropSymmetricMoves(graph, moves);
        sortByWayToExit(space, moves);
        // The test for persistence looks at the whole graph, so only the moves nearest to the exit get it.
        // They are the likeliest to pass.
        constexpr std::size_t mostTested = 6;
        const auto tested = moves.begin() + static_cast<std::ptrdiff_t>(std::min(moves.size(), mostTested));
        if (const auto sure = std::find_if(moves.begin(), tested,
                                           [&](Step move) { return isPersistent(space, now, region, move); });
            sure != tested)
            moves = {*sure};
        std::erase_if(moves, [&graph](Step move) { return move.to == graph.exit; });
        // Moves are tried from the back of the list: first the risky one-way doors, which are the likeliest
        // to get the player stuck, and then the moves that are furthest from the exit.
        std::ranges::stable_partition(moves, [&space](Step move) { return !space.isRiskyOneWay(move.door); });
        return {false, moves};
    });
}

std::optional<Steps> walkOf(const StateSpace& space, Player player, const Steps& moves) {
    const LockGraph& graph = space.graph();
    Steps walk;
    for (const Step move : moves) {
        std::optional<Steps> way = space.neutralPath(player, graph.startOf(move));
        if (!way || graph.barrier(player, move) != Barrier::None)
            return std::nullopt;
        way->push_back(move);
        for (const Step step : *way)
            graph.pass(player, walk.emplace_back(step));
    }
    return walk;
}

bool isStuck(const StateSpace& space, const Player& player) {
    return !findSolution(space, player) && !space.budget().isExhausted();
}

} // namespace mortar
