#include "libcore/generate/walking/trail.h"

#include "libcore/generate/walking/tile_walker.h"
#include "libcore/plan/room_index.h"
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

Trail trailFrom(const Dungeon& dungeon, const RegionGraph& graph, const Maze& maze, int start, Point tile,
                const std::stop_token& stop) {
    Player player = maze.after(shortestWalk(maze, maze.newPlayer(), start, stop).value_or(Steps()));
    maze.enter(player, start);
    const std::optional<Steps> walk = shortestWalk(maze, player, maze.exit, stop);
    if (!walk)
        return {};
    player.taken[start] = false;

    Trail trail{.isOnFoot = graph.isOfTiles()};
    TileWalker walker(dungeon, graph, start, tile);
    std::vector<std::ptrdiff_t> firstTiles;
    const auto beginStretch = [&](bool isDetour) {
        if (!trail.stretches.empty() && trail.stretches.back().isDetour == isDetour)
            return;
        trail.stretches.push_back({.isDetour = isDetour});
        firstTiles.push_back(std::ssize(walker.tiles()) - 1);
    };
    const std::vector<bool> isDetour = detoursOf(*walk, start);
    walker.follow(maze, *walk, player, [&](int step) {
        beginStretch(isDetour[step]);
        trail.doors += graph.crossings()[(*walk)[step].door].door == none ? 0 : 1;
    });
    beginStretch(false);
    walker.goTo({dungeon.objectOf(exitType)->box.origin()});
    firstTiles.push_back(std::ssize(walker.tiles()) - 1);
    for (std::size_t index = 0; index < trail.stretches.size(); ++index)
        trail.stretches[index].tiles.assign(walker.tiles().begin() + firstTiles[index],
                                            walker.tiles().begin() + firstTiles[index + 1] + 1);
    return trail;
}

/// From the nearest tile of the room at `wanted` that a door leads to.
Trail trailNear(const Dungeon& dungeon, const RegionGraph& graph, const Maze& maze, Point wanted,
                const std::stop_token& stop) {
    const int room = RoomIndex(dungeon.recipe, dungeon.plan()).atTile(wanted);
    std::optional<Point> nearest;
    int least = INT_MAX;
    forEachPoint(room == none ? Rect() : dungeon.plan().rooms[room].box.scaled(dungeon.recipe.chunk),
                 [&](Point tile) {
                     const int region = graph.at(room, tile);
                     if (const int distance = std::abs(tile.x - wanted.x) + std::abs(tile.y - wanted.y);
                         distance < least && region != none &&
                         (region == maze.exit || !maze.stepsFrom(region).empty()))
                         std::tie(nearest, least) = std::tie(tile, distance);
                 });
    return nearest ? trailFrom(dungeon, graph, maze, graph.at(room, *nearest), *nearest, stop) : Trail();
}

} // namespace

std::vector<Point> Trail::tiles() const {
    std::vector<Point> all;
    for (const Stretch& stretch : stretches)
        all.insert(all.end(), stretch.tiles.begin() + (all.empty() ? 0 : 1), stretch.tiles.end());
    return all;
}

Trail findTrail(const Dungeon& dungeon, std::optional<Point> from, const std::stop_token& stop) {
    return findTrail(dungeon, regionsOf(dungeon, dungeon.recipe.isWalkable ? Tiles::Judged : Tiles::Ignored),
                     from, stop);
}

Trail findTrail(const Dungeon& dungeon, const RegionGraph& graph, std::optional<Point> from,
                const std::stop_token& stop) {
    Trail trail;
    if (const std::optional<Maze> maze = mazeOf(dungeon.recipe, dungeon.plan(), graph, dungeon.map.objects);
        maze && maze->exit != none)
        trail = from ? trailNear(dungeon, graph, *maze, *from, stop)
                     : trailFrom(dungeon, graph, *maze, maze->start,
                                 dungeon.objectOf(playerType)->box.origin(), stop);
    return trail.stretches.empty() && graph.isOfTiles()
               ? findTrail(dungeon, regionsOf(dungeon, Tiles::Ignored), from, stop)
               : trail;
}

} // namespace mortar
