#include "libcore/progression/waste.h"

namespace mortar {

namespace {

int countIn(const Bunch& bunch, Key key) {
    const auto found =
        std::find_if(bunch.begin(), bunch.end(), [key](KeyCount some) { return some.key == key; });
    return found == bunch.end() ? 0 : found->count;
}

/// Once through the exit's door, nobody misses a key.
int priceOf(const Maze& maze, const Player& player, Step step, Key key) {
    return player.opened[step.door] || step.to == maze.exit ? 0 : countIn(maze.doors()[step.door].lock, key);
}

/// No more than the fewest of a key that the player could be left with. Each door is charged to its further
/// end. A dead end is charged to the room before it, whose gifts must be taken on the way.
int fewestLeft(const Maze& maze, const Player& player, const Prospect& prospect, Key key) {
    const std::size_t rooms = prospect.rooms.size();
    std::vector<int> balance(rooms);
    std::vector<int> doors(rooms);
    std::vector<int> before(rooms, none);
    for (const Step step : prospect.doors) {
        const int start = prospect.placeOf[maze.startOf(step)];
        const int end = prospect.placeOf[step.to];
        balance[std::max(start, end)] -= priceOf(maze, player, step, key);
        ++doors[start];
        ++doors[end];
        before[end] = before[end] == none ? start : before[end];
    }
    int fewest = player.held[key];
    for (std::size_t place = rooms - 1; place > 0; --place) {
        const int room = prospect.rooms[place];
        const int loss =
            std::min(0, balance[place] + (player.taken[room] ? 0 : countIn(maze.giftsIn(room), key)));
        (doors[place] == 1 ? balance[before[place]] : fewest) += loss;
        doors[before[place]] -= doors[place] == 1 ? 1 : 0;
    }
    return fewest + balance[0];
}

} // namespace

bool isRefunded(const Maze& maze, const Player& player, Step move) {
    const Bunch& lock = maze.doors()[move.door].lock;
    return !player.taken[move.to] && std::all_of(lock.begin(), lock.end(), [&](KeyCount some) {
        return !maze.keys()[some.key].isSpent || countIn(maze.giftsIn(move.to), some.key) >= some.count;
    });
}

bool isInevitable(const Scout& scout, const Player& player, const Home& home, Step move) {
    const Maze& maze = scout.maze();
    const Maze::Passage& door = maze.doors()[move.door];
    const auto leavesForGood = [&](Step step) {
        return maze.doors()[step.door].way == Way::Forward && step.to != maze.exit && !home.holds[step.to];
    };
    if (leavesForGood(move))
        return false;
    const Prospect elsewhere = scout.prospectOf(player, move.door);
    if (std::any_of(elsewhere.doors.begin(), elsewhere.doors.end(),
                    [&](Step step) { return scout.isPointOfNoReturn(step.door) && leavesForGood(step); }))
        return false;
    // Keys that are yet to be found count only if making the move first leaves as many for the other doors.
    const bool costsNothing =
        move.to == maze.exit || (!elsewhere.has(move.to) && isRefunded(maze, player, move));
    return player.opened[move.door] || std::all_of(door.lock.begin(), door.lock.end(), [&](KeyCount some) {
               if (!maze.keys()[some.key].isSpent)
                   return true;
               scout.budget().spend(2 * elsewhere.doors.size());
               int left = player.held[some.key];
               for (const Step step : elsewhere.doors)
                   left -= priceOf(maze, player, step, some.key);
               return left >= some.count ||
                      (costsNothing && fewestLeft(maze, player, elsewhere, some.key) >= some.count);
           });
}

} // namespace mortar
