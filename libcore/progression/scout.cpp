#include "libcore/progression/scout.h"

#include "libcore/progression/one_way_doors.h"

#include <climits>

namespace mortar {

Scout::Scout(const Maze& maze, Budget& budget)
    : maze_(maze), budget_(budget), doorsToExit_(maze.rooms(), INT_MAX),
      pointsOfNoReturn_(findPointsOfNoReturn(maze, budget)) {
    std::vector<int> queue;
    if (maze.exit != none)
        doorsToExit_[queue.emplace_back(maze.exit)] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head)
        for (const Step step : maze.stepsFrom(queue[head]))
            if (doorsToExit_[step.to] == INT_MAX) {
                doorsToExit_[step.to] = doorsToExit_[queue[head]] + 1;
                queue.push_back(step.to);
            }
}

bool Scout::isQuiet(const Player& player, Step step) const {
    return step.to != maze_.exit && maze_.barrier(player, step) == Barrier::None &&
           !maze_.changes(player, step);
}

std::vector<int> Scout::spread(const Player& player, Steps& wayIn) const {
    wayIn.assign(maze_.rooms(), {});
    wayIn[player.room].to = player.room;
    std::vector<int> rooms{player.room};
    for (std::size_t head = 0; head < rooms.size(); ++head) {
        budget_.spend(2 * maze_.stepsFrom(rooms[head]).size());
        for (const Step step : maze_.stepsFrom(rooms[head]))
            if (wayIn[step.to].to == none && isQuiet(player, step))
                wayIn[rooms.emplace_back(step.to)] = step;
    }
    budget_.spend(wayIn.size() / 4 + 50);
    return rooms;
}

Home Scout::homeOf(const Player& player) const {
    Steps wayIn;
    const std::vector<int> ahead = spread(player, wayIn);
    Home home{std::vector<bool>(maze_.rooms()), player.room};
    home.holds[player.room] = true;
    for (std::vector front{player.room}; !front.empty();) {
        const int room = front.back();
        front.pop_back();
        home.first = std::min(home.first, room);
        for (const Step step : maze_.stepsFrom(room))
            if (wayIn[step.to].to != none && !home.holds[step.to] && isQuiet(player, {step.door, room}))
                home.holds[front.emplace_back(step.to)] = true;
    }
    for (const int room : ahead)
        for (const Step step : maze_.stepsFrom(room))
            if (home.holds[room] && maze_.barrier(player, step) == Barrier::None &&
                (!home.holds[step.to] || maze_.changes(player, step)))
                home.moves.push_back(step);
    return home;
}

Prospect Scout::prospectOf(const Player& player, int avoided) const {
    Prospect found{{player.room}, std::vector<int>(maze_.rooms(), none), {}, player.held};
    found.placeOf[player.room] = 0;
    std::vector<bool> isPassed(maze_.doors().size());
    std::vector<Steps> waitingFor(maze_.keys().size());
    Steps queue = player.room == maze_.exit ? Steps() : maze_.stepsFrom(player.room);
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Step step = queue[head];
        if (step.door == avoided || isPassed[step.door] || maze_.isWrongWay(player, step))
            continue;
        const Bunch& lock = maze_.doors()[step.door].lock;
        if (const auto lacking =
                std::find_if(lock.begin(), lock.end(),
                             [&found](KeyCount some) { return found.keys[some.key] < some.count; });
            lacking != lock.end() && !player.opened[step.door]) {
            waitingFor[lacking->key].push_back(step);
            continue;
        }
        isPassed[found.doors.emplace_back(step).door] = true;
        if (found.has(step.to))
            continue;
        found.placeOf[step.to] = static_cast<int>(found.rooms.size());
        if (found.rooms.emplace_back(step.to) == maze_.exit)
            continue;
        queue.insert(queue.end(), maze_.stepsFrom(step.to).begin(), maze_.stepsFrom(step.to).end());
        for (const auto [key, count] : maze_.giftsIn(step.to)) {
            found.keys[key] += player.taken[step.to] ? 0 : count;
            queue.insert(queue.end(), waitingFor[key].begin(), waitingFor[key].end());
            waitingFor[key].clear();
        }
    }
    budget_.spend(2 * queue.size() + found.placeOf.size() / 4 + found.keys.size() + 50);
    return found;
}

std::optional<Steps> Scout::quietWay(const Player& player, int room) const {
    Steps wayIn;
    spread(player, wayIn);
    if (wayIn[room].to == none)
        return std::nullopt;
    Steps way;
    for (; room != player.room; room = maze_.startOf(way.back()))
        way.push_back(wayIn[room]);
    std::reverse(way.begin(), way.end());
    return way;
}

std::string Scout::fingerprint(const Player& player, const Home& home, const Prospect& prospect) const {
    std::string print((maze_.rooms() + maze_.doors().size()) / 8 + 1, 0);
    const auto mark = [&print](int bit) {
        print[bit / 8] = static_cast<char>(print[bit / 8] | 1 << bit % 8);
    };
    for (const int room : prospect.rooms)
        if (maze_.tempts(player, room))
            mark(room);
    // A key counts only while some lock for it can still be met.
    std::vector<bool> matters(player.held.size());
    for (const Step step : prospect.doors) {
        if (player.opened[step.door])
            mark(maze_.rooms() + step.door);
        else
            for (const KeyCount some : maze_.doors()[step.door].lock)
                matters[some.key] = true;
    }
    print += std::to_string(home.first);
    for (std::size_t key = 0; key < player.held.size(); ++key) {
        const Maze::KeyKind& kind = maze_.keys()[key];
        print += ' ';
        if (matters[key])
            print +=
                std::to_string(kind.isSpent ? player.held[key] : std::min(player.held[key], kind.needed));
    }
    budget_.spend(2 * print.size() + 100);
    return print;
}

std::vector<bool> barrenRooms(const Maze& maze, bool onlyPlain) {
    std::vector<bool> barren(maze.rooms());
    std::vector<int> doors;
    std::vector<int> front;
    for (int room = 0; room < maze.rooms(); ++room)
        if (doors.emplace_back(maze.stepsFrom(room).size()) == 1)
            front.push_back(room);
    while (!front.empty()) {
        const int room = front.back();
        front.pop_back();
        if (room == maze.start || room == maze.exit || !maze.giftsIn(room).empty())
            continue;
        for (const Step step : maze.stepsFrom(room)) {
            const Maze::Passage& door = maze.doors()[step.door];
            if (barren[step.to] || (onlyPlain && (door.costs || door.way == Way::Forward)))
                continue;
            barren[room] = true;
            if (--doors[step.to] == 1)
                front.push_back(step.to);
        }
    }
    return barren;
}

} // namespace mortar
