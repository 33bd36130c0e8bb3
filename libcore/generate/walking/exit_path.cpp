#include "libcore/generate/walking/exit_path.h"

#include "libcore/generate/walking/tile_walker.h"
#include "libcore/model/room_index.h"
#include "libcore/verify/locks/shortest_walk.h"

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

ExitPath exitPathFrom(const Dungeon& dungeon, const RegionGraph& graph, const LockGraph& lockGraph, int start,
                      Point tile, const StopToken& stop) {
    Player player =
        lockGraph.after(shortestWalk(lockGraph, lockGraph.newPlayer(), start, stop).value_or(Steps()));
    lockGraph.enter(player, start);
    const std::optional<Steps> walk = shortestWalk(lockGraph, player, lockGraph.exit, stop);
    if (!walk)
        return {};
    player.taken[start] = false;

    ExitPath exitPath{.isOnFoot = graph.isOfTiles()};
    TileWalker walker(dungeon, graph, start, tile);
    std::vector<std::ptrdiff_t> firstTiles;
    const auto beginStretch = [&](bool isDetour) {
        if (!exitPath.stretches.empty() && exitPath.stretches.back().isDetour == isDetour)
            return;
        exitPath.stretches.push_back({.isDetour = isDetour});
        firstTiles.push_back(std::ssize(walker.tiles()) - 1);
    };
    const std::vector<bool> isDetour = detoursOf(*walk, start);
    walker.follow(lockGraph, *walk, player, [&](int step) {
        beginStretch(isDetour[step]);
        exitPath.doors += graph.crossings()[(*walk)[step].door].door == none ? 0 : 1;
    });
    beginStretch(false);
    walker.goTo({dungeon.objectOf(exitType)->box.origin()});
    firstTiles.push_back(std::ssize(walker.tiles()) - 1);
    for (std::size_t index = 0; index < exitPath.stretches.size(); ++index)
        exitPath.stretches[index].tiles.assign(walker.tiles().begin() + firstTiles[index],
                                               walker.tiles().begin() + firstTiles[index + 1] + 1);
    return exitPath;
}

/// From the nearest tile of the room at `wanted` that a door leads to.
ExitPath exitPathNear(const Dungeon& dungeon, const RegionGraph& graph, const LockGraph& lockGraph,
                      Point wanted, const StopToken& stop) {
    const int room = RoomIndex(dungeon.layout()).atTile(wanted);
    std::optional<Point> nearest;
    int least = INT_MAX;
    forEachPoint(room == none ? Rect() : dungeon.layout().tilesOf(room), [&](Point tile) {
        const int region = graph.at(room, tile);
        if (const int distance = manhattanDistance(tile, wanted);
            distance < least && region != none &&
            (region == lockGraph.exit || !lockGraph.stepsFrom(region).empty()))
            std::tie(nearest, least) = std::tie(tile, distance);
    });
    return nearest ? exitPathFrom(dungeon, graph, lockGraph, graph.at(room, *nearest), *nearest, stop)
                   : ExitPath();
}

} // namespace

std::vector<Point> ExitPath::tiles() const {
    std::vector<Point> all;
    for (const Stretch& stretch : stretches)
        all.insert(all.end(), stretch.tiles.begin() + (all.empty() ? 0 : 1), stretch.tiles.end());
    return all;
}

ExitPath findExitPath(const Dungeon& dungeon, std::optional<Point> from, const StopToken& stop) {
    if (dungeon.recipe.searchesMoves())
        return findExitPath(dungeon, moveGraphOf(dungeon, stop), from, stop);
    return findExitPath(
        dungeon, regionsOf(dungeon, dungeon.recipe.isWalkable ? Tiles::Judged : Tiles::Ignored), from, stop);
}

ExitPath findExitPath(const Dungeon& dungeon, const RegionGraph& graph, std::optional<Point> from,
                      const StopToken& stop) {
    ExitPath exitPath;
    if (const std::optional<LockGraph> lockGraph =
            lockGraphOf(dungeon.layout(), graph, dungeon.contents.objects);
        lockGraph && lockGraph->exit != none)
        exitPath = from ? exitPathNear(dungeon, graph, *lockGraph, *from, stop)
                        : exitPathFrom(dungeon, graph, *lockGraph, lockGraph->start,
                                       dungeon.objectOf(playerType)->box.origin(), stop);
    return exitPath.stretches.empty() && graph.isOfTiles()
               ? findExitPath(dungeon, regionsOf(dungeon, Tiles::Ignored), from, stop)
               : exitPath;
}

} // namespace mortar
