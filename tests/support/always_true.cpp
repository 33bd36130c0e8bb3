#include "tests/support/always_true.h"

#include "libcore/recipe/recipe.h"

#include <set>

namespace mortar::test {
namespace {

/// Each chunk's room, or `none`. Empty if two rooms overlap.
Grid<int> ownersOf(const Layout& layout) {
    Grid<int> owners(layout.planeBounds().size(), none);
    bool overlaps = false;
    for (int id = 0; id < std::ssize(layout.rooms); ++id)
        forEachPoint(layout.rooms[id].box,
                     [&](Point chunk) { overlaps = std::exchange(owners[chunk], id) != none || overlaps; });
    return overlaps ? Grid<int>() : owners;
}

bool roomsMatchRecipe(const Recipe& recipe, const Layout& layout) {
    std::set<int> specs;
    for (const Room& room : layout.rooms) {
        const bool isEvent = room.spec != none && recipe.rooms[room.spec].size;
        const auto bricks = std::count(room.contents.begin(), room.contents.end(), Content::Bricks);
        const bool isFiller = room.isFiller && room.box.width <= 2 && room.box.height <= 2 &&
                              bricks == room.box.size().area() / 4;
        if (!(isEvent ? room.box.size() == recipe.rooms[room.spec].size && !room.isFiller : isFiller) ||
            (room.spec != none && !specs.insert(room.spec).second))
            return false;
    }
    for (int spec = 0; spec < std::ssize(recipe.rooms); ++spec)
        if (specs.contains(spec) != layout.variant.has(spec))
            return false;
    return true;
}

bool doorsMatchLinks(const Recipe& recipe, const Layout& layout) {
    std::map<std::pair<int, int>, Door> onward;
    for (const Door& door : layout.doors) {
        const Room& from = layout.rooms[door.from];
        const Room& to = layout.rooms[door.to];
        const Point near = door.cell + (door.isStairs() ? layout.floors.offsetOf(from.floor) : Point());
        const Point far =
            door.cell + (door.isStairs() ? layout.floors.offsetOf(to.floor) : stepTowards(door.side));
        if (!from.isOpenAt(near) || !to.isOpenAt(far) || to.floor - from.floor != door.rise ||
            door.rise != (door.isGate ? recipe.links[door.link].rise : 0))
            return false;
        onward[{door.link, door.from}] = door;
    }
    int doors = 0;
    for (int index = 0; index < std::ssize(recipe.links); ++index) {
        const Link& link = recipe.links[index];
        if (!layout.variant.has(link))
            continue;
        Door door = onward.at({index, layout.roomOfSpec(link.from)});
        int fillers = 0;
        for (; layout.rooms[door.to].spec == none && !door.isGate; ++fillers)
            door = onward.at({index, door.to});
        if (layout.rooms[door.to].spec != link.to || !door.isGate || fillers < link.leastFillers ||
            fillers > link.mostFillers ||
            (!door.isStairs() && !recipe.rooms[link.to].entrance.contains(door.entranceSide())))
            return false;
        doors += fillers + 1;
    }
    return doors == std::ssize(layout.doors);
}

/// The safe tiles that can be walked to from `start` without leaving `area`.
Grid<int> walkFrom(const LevelContents& map, const Rect& area, Point start) {
    Grid<int> reached(area.size());
    for (std::vector front{start}; !front.empty();) {
        const Point p = front.back();
        front.pop_back();
        if (area.contains(p) && map.isSafe(p) && std::exchange(reached[p - area.origin()], 1) == 0)
            for (const Side side : allSides)
                front.push_back(p + stepTowards(side));
    }
    return reached;
}

bool isSealedAndSafe(const Dungeon& dungeon, int id) {
    const Rect area = dungeon.layout().tilesOf(id);
    std::vector<Point> stops;
    for (const Door& door : dungeon.layout().doors)
        if ((door.from == id || door.to == id) && !door.isStairs())
            forEachPoint(doorTiles(door, dungeon.recipe.chunk).intersected(area),
                         [&stops](Point p) { stops.push_back(p); });
    std::size_t gaps = 0;
    forEachPoint(area, [&](Point p) {
        gaps += !area.grown(-1).contains(p) && dungeon.contents.kindAt(p).terrain != Terrain::Solid ? 1 : 0;
    });
    if (gaps != stops.size())
        return false;

    const auto& builtInTypes = builtInTemplates().objectTypes;
    for (const MapObject& object : dungeon.contents.objects)
        if (object.room == id &&
            (object.door != none ||
             (builtInTypes.contains(object.type) ? builtInTypes : dungeon.recipe.own.objectTypes)
                 .at(object.type)
                 .mustBeReached))
            stops.push_back(object.box.origin());
    const Grid<int> reached = walkFrom(dungeon.contents, area, stops.at(0));
    return std::all_of(stops.begin(), stops.end(), [&](Point p) { return reached[p - area.origin()] == 1; });
}

bool everyRoomCanBeReached(const Dungeon& dungeon) {
    std::set<int> rooms{0};
    std::set<std::string> keys;
    for (std::size_t known = 0; known < rooms.size() + keys.size();) {
        known = rooms.size() + keys.size();
        for (const MapObject& object : dungeon.contents.objects)
            if (object.type == keyType && rooms.contains(object.room))
                keys.insert(object.name);
        for (const Door& door : dungeon.layout().doors) {
            const Names& lock = gateOf(dungeon.layout(), door).lock;
            if ((rooms.contains(door.from) || rooms.contains(door.to)) &&
                std::all_of(lock.begin(), lock.end(),
                            [&keys](const std::string& key) { return keys.contains(key); }))
                rooms.insert({door.from, door.to});
        }
    }
    return rooms.size() == dungeon.layout().rooms.size();
}

} // namespace

QString brokenPromise(const Dungeon& dungeon) {
    const Layout& layout = dungeon.layout();
    if (ownersOf(layout).cells().empty())
        return "rooms overlap";
    if (!roomsMatchRecipe(dungeon.recipe, layout))
        return "the rooms are not the recipe's";
    if (!doorsMatchLinks(dungeon.recipe, layout))
        return "the doors are not the recipe's links";
    for (int id = 0; id < std::ssize(layout.rooms); ++id)
        if (!isSealedAndSafe(dungeon, id))
            return QString("room %1 has a hole, or cannot be crossed safely").arg(id);
    if (std::count_if(dungeon.contents.objects.begin(), dungeon.contents.objects.end(),
                      [](const MapObject& object) { return object.type == playerType; }) != 1)
        return "there is not one player";
    return everyRoomCanBeReached(dungeon) ? flawOfStairs(dungeon) : "a room cannot be reached";
}

QString flawOfStairs(const Dungeon& dungeon) {
    const Layout& layout = dungeon.layout();
    const LevelContents& map = dungeon.contents;
    LevelContents walled = map;
    std::map<int, std::vector<MapObject>> ends;
    for (const MapObject& object : map.objects) {
        if (object.door == none)
            continue;
        ends[object.door].push_back(object);
        walled.tiles[object.box.origin()] = Tile::Empty;
        if (!map.isSafe(object.box.origin()) || !layout.tilesOf(object.room).contains(object.box) ||
            std::ranges::count_if(map.objects, [&object](const MapObject& other) {
                return other.box.overlaps(object.box);
            }) > 1)
            return "stairs do not lie on free floor";
    }
    if (std::ssize(ends) != std::ranges::count_if(layout.doors, &Door::isStairs))
        return "stairs have no objects";
    for (const auto& [door, both] : ends) {
        if (both.size() != 2 ||
            map.floors.placeOnFloor(both[0].box.origin()) != map.floors.placeOnFloor(both[1].box.origin()))
            return "stairs do not line up";
        for (const MapObject& end : both) {
            const Rect area = layout.tilesOf(end.room);
            const Grid<int> before = walkFrom(map, area, end.box.origin());
            const auto* side = std::ranges::find_if(stepOfSide, [&](Point step) {
                return area.contains(end.box.origin() + step) && walled.isSafe(end.box.origin() + step);
            });
            if (side == stepOfSide.end())
                return "stairs cannot be left";
            const Grid<int> after = walkFrom(walled, area, end.box.origin() + *side);
            bool cutsOff = false;
            forEachPoint(area, [&](Point p) {
                cutsOff =
                    cutsOff || (walled.isSafe(p) && before[p - area.origin()] != after[p - area.origin()]);
            });
            if (cutsOff)
                return "the way through a room needs the tile of its stairs";
        }
    }
    return {};
}

} // namespace mortar::test
