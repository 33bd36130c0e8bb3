#include "libcore/progression/searches.h"

#include "libcore/progression/waste.h"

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
std::optional<Steps> searchMoves(const Scout& scout, const Player& start, Look look) {
    struct Frame {
        Player player;
        Step move;
        Steps untried;
    };
    std::vector<Frame> path;
    for (Frame next{start}; !scout.budget().isSpent();) {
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
        scout.maze().pass(next.player, next.move);
    }
    return std::nullopt;
}

/// Symmetry reduction: dead ends with the same lock and the same gifts are as good as each other. Only the
/// one with the lowest door is tried, so that every order of moves comes to the same state.
void dropTwins(const Maze& maze, Steps& moves) {
    const auto isDeadEnd = [&maze](Step move) {
        return maze.doors()[move.door].way == Way::Both && move.to != maze.exit &&
               maze.stepsFrom(move.to).size() == 1;
    };
    const auto kindOf = [&maze](Step move) {
        return std::tie(maze.doors()[move.door].lock, maze.giftsIn(move.to));
    };
    std::map<std::tuple<const Bunch&, const Bunch&>, int> lowestDoor;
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
void postponePickups(const Scout& scout, const Player& player, const Home& home, Steps& moves) {
    const Maze& maze = scout.maze();
    if (std::none_of(moves.begin(), moves.end(), [&maze](Step move) { return maze.isSideRoom(move.to); }) ||
        std::any_of(moves.begin(), moves.end(),
                    [&maze](Step move) { return maze.doors()[move.door].way == Way::Forward; }))
        return;
    std::vector<bool> isAwaited(maze.keys().size());
    for (int door = 0; door < std::ssize(maze.doors()); ++door)
        if (const Maze::Passage& passage = maze.doors()[door];
            !player.opened[door] && (home.holds[passage.from] || home.holds[passage.to]))
            for (const auto [key, count] : passage.lock)
                isAwaited[key] = isAwaited[key] || player.held[key] < count;
    scout.budget().spend(maze.doors().size());
    std::erase_if(moves, [&](Step move) {
        const Bunch& gifts = maze.giftsIn(move.to);
        return maze.isSideRoom(move.to) && move.to != maze.exit &&
               std::none_of(gifts.begin(), gifts.end(),
                            [&isAwaited](KeyCount gift) { return isAwaited[gift.key]; });
    });
}

void sortByWayToExit(const Scout& scout, Steps& moves) {
    std::stable_sort(moves.begin(), moves.end(), [&scout](Step one, Step other) {
        return scout.doorsToExit(one.to) < scout.doorsToExit(other.to);
    });
}

} // namespace

std::optional<Steps> findWayOut(const Scout& scout, const Player& player) {
    const Maze& maze = scout.maze();
    const std::vector<bool> barren = barrenRooms(maze);
    std::unordered_set<std::string> seen;
    return searchMoves(scout, player, [&](const Player& now) -> Outlook {
        if (now.room == maze.exit)
            return {true};
        const Home home = scout.homeOf(now);
        Steps moves = home.moves;
        if (const auto out =
                std::find_if(moves.begin(), moves.end(), [&maze](Step move) { return move.to == maze.exit; });
            out != moves.end())
            return {false, {*out}};
        std::erase_if(moves, [&](Step move) {
            return home.holds[move.to] ||
                   (barren[move.to] && scout.doorsToExit(move.to) > scout.doorsToExit(maze.startOf(move)));
        });
        // A move that can be walked back, and leaves the player no poorer, never hurts.
        for (const Step move : moves)
            if (maze.doors()[move.door].way != Way::Forward &&
                (!maze.doors()[move.door].costs || now.opened[move.door] ||
                 (isRefunded(maze, now, move) && !scout.prospectOf(now, move.door).has(move.to))))
                return {false, {move}};
        const Prospect prospect = scout.prospectOf(now);
        if (!prospect.has(maze.exit) || !seen.insert(scout.fingerprint(now, home, prospect)).second)
            return {};
        dropTwins(maze, moves);
        sortByWayToExit(scout, moves);
        return {false, {moves.rbegin(), moves.rend()}};
    });
}

std::optional<Steps> findWayToRuin(const Scout& scout, const Player& player) {
    const Maze& maze = scout.maze();
    std::unordered_set<std::string> seen;
    return searchMoves(scout, player, [&](const Player& now) -> Outlook {
        const Home home = scout.homeOf(now);
        const Prospect prospect = scout.prospectOf(now);
        Steps moves = home.moves;
        postponePickups(scout, now, home, moves);
        if (moves.empty() || !prospect.has(maze.exit))
            return {true};
        if (!seen.insert(scout.fingerprint(now, home, prospect)).second)
            return {};

        // Past the last point of no return, no key can be lost by walking past it.
        if (std::none_of(prospect.doors.begin(), prospect.doors.end(),
                         [&scout](Step step) { return scout.isPointOfNoReturn(step.door); }))
            for (const Step move : home.moves)
                if (maze.isSideRoom(move.to) && move.to != maze.exit)
                    return {false, {move}};
        dropTwins(maze, moves);
        sortByWayToExit(scout, moves);
        // Each test looks at the whole maze, and those nearest to the exit are the likeliest to pass.
        constexpr std::size_t mostTested = 6;
        const auto tested = moves.begin() + static_cast<std::ptrdiff_t>(std::min(moves.size(), mostTested));
        if (const auto sure = std::find_if(moves.begin(), tested,
                                           [&](Step move) { return isInevitable(scout, now, home, move); });
            sure != tested)
            moves = {*sure};
        std::erase_if(moves, [&maze](Step move) { return move.to == maze.exit; });
        // Leaving with empty hands is the likeliest way to get stuck, so it is tried first.
        std::stable_partition(moves.begin(), moves.end(),
                              [&scout](Step move) { return !scout.isPointOfNoReturn(move.door); });
        return {false, moves};
    });
}

std::optional<Steps> walkOf(const Scout& scout, Player player, const Steps& moves) {
    const Maze& maze = scout.maze();
    Steps walk;
    for (const Step move : moves) {
        std::optional<Steps> way = scout.quietWay(player, maze.startOf(move));
        if (!way || maze.barrier(player, move) != Barrier::None)
            return std::nullopt;
        way->push_back(move);
        for (const Step step : *way)
            maze.pass(player, walk.emplace_back(step));
    }
    return walk;
}

bool isStuck(const Scout& scout, const Player& player) {
    return !findWayOut(scout, player) && !scout.budget().isSpent();
}

} // namespace mortar
