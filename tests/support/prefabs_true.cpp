#include "tests/support/prefabs_true.h"

#include "libcore/model/doors.h"
#include "tests/support/always_true.h"

namespace mortar::test {
namespace {

QString flawOfRooms(const Dungeon& dungeon) {
    const Recipe& recipe = dungeon.recipe;
    Grid<int> rooms(dungeon.contents.tiles.size());
    for (const Room& room : dungeon.layout().rooms) {
        if (!room.corridor && !Pool(room.isCap      ? recipe.capPool
                                    : room.isFiller ? (recipe.floorSpec(room.floor).fillerPool.empty()
                                                           ? recipe.fillerPool
                                                           : recipe.floorSpec(room.floor).fillerPool)
                                                    : recipe.rooms[room.spec].pool)
                                   .holds(recipe[room.prefab]))
            return "a room is not from its pool";
        const Grid<Terrain> ground =
            room.orientation.of(room.corridor ? room.corridor->ground : recipe[room.prefab].ground);
        forEachPoint(ground.bounds(),
                     [&](Point p) { rooms[p + room.box.origin()] += ground[p] == Terrain::Outside ? 0 : 1; });
    }
    return *std::max_element(rooms.cells().begin(), rooms.cells().end()) > 1 ? "rooms overlap" : "";
}

QString flawOfDoors(const Dungeon& dungeon) {
    const Recipe& recipe = dungeon.recipe;
    const Layout& layout = dungeon.layout();
    std::map<std::tuple<int, Side, int, int>, Socket> unused;
    for (int id = 0; id < std::ssize(layout.rooms); ++id) {
        const Room& room = layout.rooms[id];
        for (const Socket& drawn : room.corridor ? room.corridor->sockets : recipe[room.prefab].sockets) {
            Socket socket = drawn.oriented(room.orientation, recipe[room.prefab].size());
            socket.cell = socket.cell + room.box.origin();
            unused[{id, socket.side, socket.cell.x, socket.cell.y}] = socket;
        }
    }
    for (const Door& door : layout.doors) {
        if (door.isStairs())
            continue;
        const Point beyond = door.cell + stepTowards(door.side);
        const auto one = unused.extract({door.from, door.side, door.cell.x, door.cell.y});
        const auto other = unused.extract({door.to, opposite(door.side), beyond.x, beyond.y});
        if (!one || !other || one.mapped().width != other.mapped().width ||
            one.mapped().kind != other.mapped().kind ||
            one.mapped().tiles().united(other.mapped().tiles()) != doorTiles(door, oneTile))
            return "a door is not two sockets that mate";
        if (recipe.noRepeats && !layout.rooms[door.from].corridor && !layout.rooms[door.to].corridor &&
            layout.rooms[door.from].prefab == layout.rooms[door.to].prefab)
            return "a prefab comes twice in a row";
    }
    if (!unused.empty() &&
        (recipe.unusedSockets == UnusedSockets::Cap || recipe.unusedSockets == UnusedSockets::Forbid))
        return "a socket is unused";
    for (const auto& socket : unused)
        if (dungeon.contents.isSafe(socket.second.cell) != (recipe.unusedSockets == UnusedSockets::Keep))
            return "an unused socket is not as the recipe says";
    return {};
}

/// Each open tile of a corridor can be reached from the first, and has a wall or a door on every side.
QString flawOfCorridors(const Dungeon& dungeon) {
    for (const Room& room : dungeon.layout().rooms) {
        if (!room.corridor)
            continue;
        Grid<Terrain> ground = room.corridor->ground;
        const auto isOpen = [&ground](Point p) { return isOpenTerrain(ground.valueOr(p, Terrain::Outside)); };
        bool leaks = false;
        Point first;
        forEachPoint(ground.bounds(), [&](Point p) {
            first = isOpen(p) ? p : first;
            const bool isDoor = std::ranges::any_of(
                room.corridor->sockets, [p](const Socket& socket) { return socket.tiles().contains(p); });
            forEachPoint(isOpen(p) && !isDoor ? cellAt(p).grown(1) : Rect(), [&](Point near) {
                leaks = leaks || ground.valueOr(near, Terrain::Outside) == Terrain::Outside;
            });
        });
        flood(first, [&](Point p) {
            return isOpen(p) && std::exchange(ground[p], Terrain::Solid) != Terrain::Solid;
        });
        if (leaks || std::ranges::any_of(ground.cells(), isOpenTerrain))
            return "a corridor is not one way between its own walls";
    }
    return {};
}

QString flawOfLinks(const Dungeon& dungeon) {
    const Recipe& recipe = dungeon.recipe;
    const Layout& layout = dungeon.layout();
    for (int index = 0; index < std::ssize(recipe.links); ++index) {
        const Link& link = recipe.links[index];
        const auto doors = std::count_if(layout.doors.begin(), layout.doors.end(),
                                         [index](const Door& door) { return door.link == index; });
        int room = layout.roomOfSpec(link.from);
        for (int passed = 1; passed <= doors; ++passed) {
            const auto door = std::find_if(layout.doors.begin(), layout.doors.end(), [&](const Door& other) {
                return other.link == index && other.from == room;
            });
            if (door == layout.doors.end() || door->isGate != (passed == doors) ||
                door->rise != (passed == doors ? link.rise : 0) ||
                (passed == doors && !door->isStairs() &&
                 !recipe.rooms[link.to].entrance.contains(door->entranceSide())))
                return "a link's doors are wrong";
            room = door->to;
        }
        const Range fillers =
            recipe.corridorOf(link) != nullptr ? Range{1, 1} : Range{link.leastFillers, link.mostFillers};
        if (layout.rooms[room].spec != link.to || doors <= fillers.least || doors > fillers.most + 1)
            return "a link's corridor is wrong";
    }
    return {};
}

} // namespace

QString flawOfPrefabs(const Dungeon& dungeon) {
    const Recipe& recipe = dungeon.recipe;
    const Layout& layout = dungeon.layout();
    for (const auto check : {flawOfRooms, flawOfDoors, flawOfCorridors, flawOfLinks, flawOfStairs})
        if (const QString flaw = check(dungeon); !flaw.isEmpty())
            return flaw;
    for (const Quota& quota : recipe.quotas)
        if (!quota.limits.allow(static_cast<int>(
                std::count_if(layout.rooms.begin(), layout.rooms.end(), [&](const Room& room) {
                    return !room.corridor && Pool(quota.pool).holds(recipe[room.prefab]);
                }))))
            return "a quota is not kept";
    return !dungeon.connectivity.value().criticalPath ? "there is no way to the exit" : "";
}

} // namespace mortar::test
