#include "tests/support/prefabs_true.h"

#include "libcore/model/doors.h"
#include "tests/support/always_true.h"

namespace mortar::test {
namespace {

QString flawOfRooms(const Dungeon& dungeon) {
    const Recipe& recipe = dungeon.recipe;
    Grid<int> rooms(dungeon.contents.tiles.size());
    for (const Room& room : dungeon.layout().rooms) {
        if (!Pool(room.isCap      ? recipe.capPool
                  : room.isFiller ? (recipe.floorSpec(room.floor).fillerPool.empty()
                                         ? recipe.fillerPool
                                         : recipe.floorSpec(room.floor).fillerPool)
                                  : recipe.rooms[room.spec].pool)
                 .holds(recipe[room.prefab]))
            return "a room is not from its pool";
        const Grid<Terrain> ground = room.orientation.of(recipe[room.prefab].ground);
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
        for (const Socket& drawn : recipe[room.prefab].sockets) {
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
        if (recipe.noRepeats && layout.rooms[door.from].prefab == layout.rooms[door.to].prefab)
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
        if (layout.rooms[room].spec != link.to || doors <= link.leastFillers || doors > link.mostFillers + 1)
            return "a link's corridor is wrong";
    }
    return {};
}

} // namespace

QString flawOfPrefabs(const Dungeon& dungeon) {
    const Recipe& recipe = dungeon.recipe;
    const Layout& layout = dungeon.layout();
    for (const auto check : {flawOfRooms, flawOfDoors, flawOfLinks, flawOfStairs})
        if (const QString flaw = check(dungeon); !flaw.isEmpty())
            return flaw;
    for (const Quota& quota : recipe.quotas)
        if (!quota.limits.allow(static_cast<int>(
                std::count_if(layout.rooms.begin(), layout.rooms.end(), [&](const Room& room) {
                    return Pool(quota.pool).holds(recipe[room.prefab]);
                }))))
            return "a quota is not kept";
    return !dungeon.connectivity.value().criticalPath ? "there is no way to the exit" : "";
}

} // namespace mortar::test
