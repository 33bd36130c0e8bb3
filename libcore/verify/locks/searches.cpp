#include "libcore/verify/locks/searches.h"

#include "libcore/verify/locks/persistent_moves.h"

#include <unordered_set>

namespace mortar {

namespace {

/// What a search makes of a player's state.
struct Outlook {
    bool isGoal = false;
    /// The moves that are worth trying, the best last.
    Steps moves;
};

/// Depth first.
template <typename Look>
std::optional<Steps> searchMoves(const StateSpace& space, const Player& start, Look look) {
    struct Frame {
        Player player;
        Step move;
        Steps untried;
    };
    std::vector<Frame> path;
    for (Frame next{start}; !space.budget().isSpent();) {
        Outlook outlook = look(next.player);
        next.untried = std::move(outlook.moves);
        path.push_back(std::move(next));
        if (outlook.isGoal) {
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
        // Nothing comes back to a state after its last move, so that need not be copied.
        next = {untried.size() == 1 ? std::move(path.back().player) : path.back().player, untried.back()};
        untried.pop_back();
        space.graph().pass(next.player, next.move);
    }
    return std::nullopt;
}

/// Symmetry reduction: dead ends with the same lock and the same keys are as good as each other. Only the
/// one with the lowest door is tried, so that every order of moves comes to the same state.
void dropTwins(const LockGraph& graph, Steps& moves) {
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

/// A key can be picked up at any time until its room is left for good. Unless that is about to happen, it is
/// enough to try the keys that a nearby lock is waiting for.
void postponePickups(const StateSpace& space, const Player& player, const FreeRegion& region, Steps& moves) {
    const LockGraph& graph = space.graph();
    if (std::none_of(moves.begin(), moves.end(), [&graph](Step move) { return graph.isSideRoom(move.to); }) ||
        std::any_of(moves.begin(), moves.end(),
                    [&graph](Step move) { return graph.doors()[move.door].way == Way::Forward; }))
        return;
    std::vector<bool> isAwaited(graph.keys().size());
    for (int door = 0; door < std::ssize(graph.doors()); ++door)
        if (const LockGraph::Passage& passage = graph.doors()[door];
            !player.opened[door] && (region.holds[passage.from] || region.holds[passage.to]))
            for (const auto [key, count] : passage.lock)
                isAwaited[key] = isAwaited[key] || player.held[key] < count;
    space.budget().spend(graph.doors().size());
    std::erase_if(moves, [&](Step move) {
        const KeyCounts& keys = graph.keysIn(move.to);
        return graph.isSideRoom(move.to) && move.to != graph.exit &&
               std::none_of(keys.begin(), keys.end(),
                            [&isAwaited](KeyCount found) { return isAwaited[found.key]; });
    });
}

void sortByWayToExit(const StateSpace& space, Steps& moves) {
    std::stable_sort(moves.begin(), moves.end(), [&space](Step one, Step other) {
        return space.doorsToExit(one.to) < space.doorsToExit(other.to);
    });
}

} // namespace

std::optional<Steps> findSolution(const StateSpace& space, const Player& player) {
    const LockGraph& graph = space.graph();
    const std::vector<bool> isKeyless = keylessDeadEnds(graph);
    std::unordered_set<std::string> seen;
    return searchMoves(space, player, [&](const Player& now) -> Outlook {
        if (now.room == graph.exit)
            return {true};
        const FreeRegion region = space.freeRegionOf(now);
        Steps moves = region.moves;
        if (const auto out = std::find_if(moves.begin(), moves.end(),
                                          [&graph](Step move) { return move.to == graph.exit; });
            out != moves.end())
            return {false, {*out}};
        std::erase_if(moves, [&](Step move) {
            return region.holds[move.to] ||
                   (isKeyless[move.to] &&
                    space.doorsToExit(move.to) > space.doorsToExit(graph.startOf(move)));
        });
        // A move that can be walked back, and leaves the player no poorer, never hurts.
        for (const Step move : moves)
            if (graph.doors()[move.door].way != Way::Forward &&
                (!graph.doors()[move.door].costs || now.opened[move.door] ||
                 (isRefunded(graph, now, move) && !space.reachableFrom(now, move.door).has(move.to))))
                return {false, {move}};
        const ReachableSet reachable = space.reachableFrom(now);
        if (!reachable.has(graph.exit) || !seen.insert(space.fingerprint(now, region, reachable)).second)
            return {};
        dropTwins(graph, moves);
        sortByWayToExit(space, moves);
        return {false, {moves.rbegin(), moves.rend()}};
    });
}

std::optional<Steps> findSoftLock(const StateSpace& space, const Player& player) {
    const LockGraph& graph = space.graph();
    std::unordered_set<std::string> seen;
    return searchMoves(space, player, [&](const Player& now) -> Outlook {
        const FreeRegion region = space.freeRegionOf(now);
        const ReachableSet reachable = space.reachableFrom(now);
        Steps moves = region.moves;
        postponePickups(space, now, region, moves);
        if (moves.empty() || !reachable.has(graph.exit))
            return {true};
        if (!seen.insert(space.fingerprint(now, region, reachable)).second)
            return {};

        // Past the last point of no return, no key can be lost by walking past it.
        if (std::none_of(reachable.doors.begin(), reachable.doors.end(),
                         [&space](Step step) { return space.isPointOfNoReturn(step.door); }))
            for (const Step move : region.moves)
                if (graph.isSideRoom(move.to) && move.to != graph.exit)
                    return {false, {move}};
        dropTwins(graph, moves);
        sortByWayToExit(space, moves);
        // Each test looks at the whole lock graph, and those nearest to the exit are the likeliest to pass.
        constexpr std::size_t mostTested = 6;
        const auto tested = moves.begin() + static_cast<std::ptrdiff_t>(std::min(moves.size(), mostTested));
        if (const auto sure = std::find_if(moves.begin(), tested,
                                           [&](Step move) { return isPersistent(space, now, region, move); });
            sure != tested)
            moves = {*sure};
        std::erase_if(moves, [&graph](Step move) { return move.to == graph.exit; });
        // Leaving with empty hands is the likeliest way to get stuck, so it is tried first.
        std::stable_partition(moves.begin(), moves.end(),
                              [&space](Step move) { return !space.isPointOfNoReturn(move.door); });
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
    return !findSolution(space, player) && !space.budget().isSpent();
}

} // namespace mortar
