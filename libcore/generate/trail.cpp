#include "libcore/generate/trail.h"

#include "libcore/generate/areas.h"
#include "libcore/progression/critical_walk.h"

#include <algorithm>
#include <climits>

namespace mortar {
namespace {

/// For each step, whether the walk later comes back to where it was before it.
std::vector<bool> detoursOf(const Steps& walk, int start) {
    std::vector<bool> isDetour(walk.size());
    std::map<int, std::size_t> latest{{start, 0}};
    for (std::size_t step = 0; step < walk.size(); ++step)
        latest[walk[step].to] = step + 1;
    for (std::size_t step = 0; step < walk.size(); ++step) {
        const std::size_t back = latest.at(step == 0 ? start : walk[step - 1].to);
        for (; step < back; ++step)
            isDetour[step] = true;
    }
    return isDetour;
}

class TrailMaker {
public:
    TrailMaker(const Dungeon& dungeon, const Areas& areas, const Maze& maze, Point start)
        : dungeon_(dungeon), areas_(areas), maze_(maze), here_(start) {}

    Trail make() && {
        const int start = areas_.at(here_);
        Player player = maze_.after(shortestWalk(maze_, maze_.newPlayer(), start).value_or(Steps()));
        maze_.enter(player, start);
        const std::optional<Steps> walk = shortestWalk(maze_, player, maze_.exit);
        if (!walk)
            return {};
        player.taken[start] = false;
        listKeys(*walk, player);
        const std::vector<bool> isDetour = detoursOf(*walk, start);
        for (int step = 0; step < std::ssize(*walk); ++step) {
            beginStretch(isDetour[step]);
            takeKeys(step);
            cross((*walk)[step]);
        }
        beginStretch(false);
        goTo({dungeon_.objectOf(exitType)->box.origin()});
        trail_.isOnFoot = areas_.areOnFoot();
        trail_.doors = static_cast<int>(walk->size());
        return std::move(trail_);
    }

private:
    struct WantedKey {
        Point tile;
        /// The last step that has a lock for it.
        int until = 0;
    };

    void listKeys(const Steps& walk, const Player& player) {
        std::map<std::string, int> lastLock;
        for (int step = 0; step < std::ssize(walk); ++step)
            for (const KeyCount some : maze_.doors()[walk[step].door].lock)
                lastLock[maze_.keys()[some.key].name] = step;
        for (const Entity& object : dungeon_.map.objects)
            if (const int area = areas_.at(object.box.origin()); object.type == keyType &&
                                                                 lastLock.contains(object.name) &&
                                                                 area != none && !player.taken[area])
                keys_[area].push_back({object.box.origin(), lastLock.at(object.name)});
    }

    void beginStretch(bool isDetour) {
        if (trail_.stretches.empty() || trail_.stretches.back().isDetour != isDetour)
            trail_.stretches.push_back({{here_}, isDetour});
    }

    void takeKeys(int step) {
        for (const WantedKey& key : std::exchange(keys_[areas_.at(here_)], {}))
            if (key.until >= step)
                goTo({key.tile});
    }

    void cross(Step step) {
        const Areas::Crossing& crossing = areas_.crossing(step.door);
        const Point onward = stepTowards(dungeon_.plan().doors[crossing.door].side);
        const bool isForward = step.to == crossing.to;
        std::vector<Point> tiles = crossing.tiles;
        for (Point& tile : tiles)
            tile = isForward ? tile : tile + onward;
        goTo(tiles);
        moveTo(isForward ? here_ + onward : here_ - onward);
    }

    void moveTo(Point tile) {
        if (tile == here_)
            return;
        heading_ = tile - here_;
        trodden_.set(tile, 1);
        trail_.stretches.back().tiles.push_back(here_ = tile);
    }

    /// To the nearest of some tiles of this area, back the way that it came if it can, and with few turns.
    void goTo(const std::vector<Point>& goals) {
        if (!areas_.areOnFoot()) {
            moveTo(goals[goals.size() / 2]);
            return;
        }
        const Rect box =
            dungeon_.plan().rooms[areas_.roomOf(areas_.at(here_))].box.scaled(dungeon_.recipe.chunk);
        Grid<int> distances = distancesTo(goals, box, false);
        if (distances[here_ - box.origin()] == INT_MAX)
            distances = distancesTo(goals, box, true);
        const auto rankOf = [&](Point step) {
            return std::tuple(distances.valueOr(here_ + step - box.origin(), INT_MAX),
                              trodden_[here_ + step] == 0, step != heading_);
        };
        while (distances[here_ - box.origin()] > 0)
            moveTo(here_ +
                   *std::min_element(stepOfSide.begin(), stepOfSide.end(), [&rankOf](Point one, Point other) {
                       return rankOf(one) < rankOf(other);
                   }));
    }

    /// As far as it takes to reach the walker. The tiles of other doors may be locked, so they are a last
    /// resort.
    Grid<int> distancesTo(std::vector<Point> front, const Rect& box, bool overDoors) const {
        const int area = areas_.at(here_);
        Grid<int> distances(box.size(), INT_MAX);
        for (const Point goal : front)
            distances[goal - box.origin()] = 0;
        for (std::size_t head = 0; head < front.size() && front[head] != here_; ++head) {
            for (const Point step : stepOfSide) {
                const Point next = front[head] + step;
                if (distances.valueOr(next - box.origin(), 0) != INT_MAX || areas_.at(next) != area ||
                    (!overDoors && next != here_ && isDoor(dungeon_.map.tiles[next])))
                    continue;
                distances[next - box.origin()] = distances[front[head] - box.origin()] + 1;
                front.push_back(next);
            }
        }
        return distances;
    }

    const Dungeon& dungeon_;
    const Areas& areas_;
    const Maze& maze_;
    Point here_;
    Point heading_;
    SparseGrid<std::uint8_t> trodden_;
    /// By area.
    std::map<int, std::vector<WantedKey>> keys_;
    Trail trail_;
};

std::optional<Point> nearestInArea(const Dungeon& dungeon, const Areas& areas, Point wanted) {
    const int room = areas.rooms().atTile(wanted);
    std::optional<Point> nearest;
    int least = INT_MAX;
    forEachPoint(room == none ? Rect() : dungeon.plan().rooms[room].box.scaled(dungeon.recipe.chunk),
                 [&](Point tile) {
                     if (const int distance = std::abs(tile.x - wanted.x) + std::abs(tile.y - wanted.y);
                         distance < least && areas.at(tile) != none)
                         std::tie(nearest, least) = std::tie(tile, distance);
                 });
    return nearest;
}

} // namespace

std::vector<Point> Trail::tiles() const {
    std::vector<Point> all;
    for (const Stretch& stretch : stretches)
        all.insert(all.end(), stretch.tiles.begin() + (all.empty() ? 0 : 1), stretch.tiles.end());
    return all;
}

Trail findTrail(const Dungeon& dungeon, std::optional<Point> from) {
    return findTrail(dungeon, Areas(dungeon, dungeon.recipe.isWalkable), from);
}

Trail findTrail(const Dungeon& dungeon, const Areas& areas, std::optional<Point> from) {
    Trail trail;
    if (const std::optional<Maze>& maze = areas.maze())
        if (const std::optional<Point> start =
                from ? nearestInArea(dungeon, areas, *from) : dungeon.objectOf(playerType)->box.origin())
            trail = TrailMaker(dungeon, areas, *maze, *start).make();
    return trail.stretches.empty() && areas.areOnFoot() ? findTrail(dungeon, Areas(dungeon, false), from)
                                                        : trail;
}

} // namespace mortar
