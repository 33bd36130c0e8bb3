#include "libcore/generate/walking/tile_walker.h"
#include "libcore/model/room_index.h"
#include "libcore/verify/locks/shortest_walk.h"

namespace mortar {
namespace {

/// The plain gait's cell nearest to a tile, of those that a player can get to.
int nearestCell(const MoveGraph& graph, const MoveGame& game, Point wanted) {
    int nearest = none;
    int least = INT_MAX;
    for (int cell = MoveMap::firstOpen; cell < graph.map().size(); ++cell) {
        const Point off = graph.map()[cell].at - wanted;
        if (const int distance = std::abs(off.x) + std::abs(off.y);
            distance < least && game.roomOf(graph.ledgeAt(0, cell)) != none)
            std::tie(nearest, least) = std::tie(cell, distance);
    }
    return nearest;
}

int doorsAlong(const MoveMap& map, const std::vector<Point>& places) {
    int doors = 0;
    for (std::size_t index = 1; index < places.size(); ++index)
        doors += map[map.cellAt(places[index - 1])].room == map[map.cellAt(places[index])].room ? 0 : 1;
    return doors;
}

} // namespace

MoveGraph moveGraphOf(const Dungeon& dungeon, const StopToken& stop) {
    const Layout& layout = dungeon.layout();
    std::vector<std::shared_ptr<const RoomGround>> grounds;
    for (const RoomContents& room : takeApart(layout, dungeon.contents, dungeon.edits.coveredRooms))
        grounds.push_back(std::make_shared<const RoomGround>(
            layout.maker->groundOf(layout.rooms[grounds.size()], room.tiles)));
    return moveGraphOf(layout, grounds, dungeon.recipe.movement, stop);
}

ExitPath findExitPath(const Dungeon& dungeon, const MoveGraph& graph, std::optional<Point> from,
                      const StopToken& stop) {
    const auto fromDoorToDoor = [&] {
        return findExitPath(dungeon, regionsOf(dungeon, Tiles::Ignored), from, stop);
    };
    const MoveGame game(dungeon.layout(), graph, dungeon.contents.objects);
    const LockGraph& lockGraph = game.lockGraph();
    if (lockGraph.exit == none)
        return fromDoorToDoor();
    const int cell = nearestCell(graph, game, from.value_or(placeOf(*game.player())));
    const int start = game.roomOf(graph.ledgeAt(0, cell));
    const Steps before = shortestWalk(lockGraph, lockGraph.newPlayer(), start, stop).value_or(Steps());
    Player player = lockGraph.after(before);
    lockGraph.enter(player, start);
    const std::optional<Steps> walk = shortestWalk(lockGraph, player, lockGraph.exit, stop);
    if (!walk)
        return fromDoorToDoor();

    MoveGame::Follower follower(game, graph.ledgeAt(0, cell), graph.map()[cell].at);
    for (const Step step : before)
        follower.unlock(step);
    for (std::size_t step = 0; step < walk->size(); ++step) {
        for (const Step later : std::span(*walk).subspan(step))
            for (const std::string& key : lockGraph.namesOf(lockGraph.doors()[later.door].lock))
                follower.fetch(key);
        follower.take((*walk)[step]);
    }
    follower.goTo(*game.exit());
    const std::vector<Point>& places = follower.walker().places();
    return {{{places}}, true, doorsAlong(graph.map(), places)};
}

} // namespace mortar
