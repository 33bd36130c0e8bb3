#include "libcore/furnish/prefab_rooms.h"
#include "libcore/furnish/spawning.h"
#include "libcore/plan/door_tiles.h"
#include "libcore/plan/prefab_objects.h"

#include <climits>

namespace mortar {
namespace {

std::optional<Point> ownSpot(const Recipe& recipe, const Room& room,
                             std::initializer_list<std::string_view> words) {
    std::optional<Point> spot;
    forEachObjectOf(recipe, room,
                    [&](const RoomObject& object, const Rect& tiles, const KitLayer& /*layer*/) {
                        if (!spot && mentions(object.type + ' ' + object.name, words))
                            spot = tiles.centre();
                    });
    return spot;
}

void addSpawns(const Recipe& recipe, const Plan& plan, Random random, std::vector<Entity>& objects) {
    std::vector<SpawnPlace> places;
    std::vector<Entity> markers;
    for (int id = 0; id < std::ssize(plan.rooms) && !recipe.spawnTables.empty(); ++id) {
        const Rect box = plan.rooms[id].box;
        forEachObjectOf(
            recipe, plan.rooms[id], [&](const RoomObject& object, const Rect& tiles, const KitLayer& layer) {
                if (const SpawnTable* table = tableMarkedBy(recipe, object);
                    table != nullptr && tiles.overlaps(box)) {
                    places.push_back({id, table});
                    markers.push_back({.room = id, .box = tiles.intersected(box), .layer = layer.name});
                }
            });
    }
    const std::vector<const SpawnEntry*> spawns = drawSpawns(recipe, plan, places, random);
    for (std::size_t index = 0; index < spawns.size(); ++index) {
        if (spawns[index] == nullptr)
            continue;
        Entity& object = objects.emplace_back(markers[index]);
        object.type = spawns[index]->type;
        const auto type = recipe.own.objectTypes.find(object.type);
        object.properties =
            overlaid(type == recipe.own.objectTypes.end() ? Properties() : type->second.properties,
                     spawns[index]->properties);
        if (type != recipe.own.objectTypes.end())
            object.box =
                Rect::at(object.box.origin(), type->second.size).intersected(plan.rooms[object.room].box);
    }
}

/// Each lies where its prefab would have it.
std::vector<Entity> storyObjects(const Recipe& recipe, const Plan& plan) {
    std::vector<Entity> objects;
    for (int id = 0; id < std::ssize(plan.rooms); ++id) {
        const Room& room = plan.rooms[id];
        const auto place = [&](std::string_view type, const std::string& name,
                               std::initializer_list<std::string_view> words) {
            const auto own = recipe.own.objectTypes.find(std::string(type));
            objects.push_back({std::string(type), name, id,
                               cellAt(ownSpot(recipe, room, words).value_or(room.box.centre())),
                               own == recipe.own.objectTypes.end() ? Properties() : own->second.properties});
        };
        if (room.spec == 0)
            place(playerType, {}, {"player", "hero", "start"});
        for (const std::string& gift : giftsIn(recipe, plan, id))
            place(keyType, gift, {"key"});
        if (room.spec == recipe.exitSpec())
            place(exitType, {}, {"exit", "goal", "stairs"});
    }
    return objects;
}

/// The free tile nearest to `wanted`, of those that can be walked to from the room's first door if there are
/// any.
Point standNear(Point wanted, const Room& room, const Fitting& fitting, std::optional<Point> door,
                const Furnishing& rooms) {
    const Grid<Ground> ground = room.orientation.of(fitting.ground);
    Grid<std::uint8_t> reached(ground.size());
    for (std::vector front{door.value_or(wanted) - room.box.origin()}; !front.empty();) {
        const Point p = front.back();
        front.pop_back();
        if (ground.valueOr(p, Ground::Outside) == Ground::Outside || reached[p] != 0 ||
            !rooms.isSafe(p + room.box.origin()))
            continue;
        reached[p] = 1;
        for (const Side side : allSides)
            front.push_back(p + stepTowards(side));
    }
    std::vector<Rect> near;
    for (const Entity& other : rooms.objects)
        if (other.box.overlaps(room.box))
            near.push_back(other.box);
    Point best;
    std::tuple least(true, true, true, INT_MAX);
    forEachPoint(ground.bounds(), [&](Point p) {
        const Point tile = p + room.box.origin();
        const Point off = tile - wanted;
        const bool isTaken =
            std::any_of(near.begin(), near.end(), [tile](const Rect& other) { return other.contains(tile); });
        if (const std::tuple rank(reached[p] == 0, isTaken, rooms.tiles[tile] != Tile::Floor,
                                  std::abs(off.x) + std::abs(off.y));
            ground[p] != Ground::Outside && rank < least)
            std::tie(best, least) = std::tie(tile, rank);
    });
    return best;
}

} // namespace

Furnishing furnishPrefabs(const Recipe& recipe, const Plan& plan, Random random) {
    Furnishing result{TileMap(plan.bounds().size())};
    const std::vector<Fitting> fittings = fittingsOf(recipe, plan);
    for (std::size_t id = 0; id < fittings.size(); ++id) {
        const Room& room = plan.rooms[id];
        const Grid<Ground>& ground = fittings[id].ground;
        forEachPoint(ground.bounds(), [&](Point p) {
            if (ground[p] != Ground::Outside)
                result.tiles[room.box.origin() + room.orientation.of(p, ground.size())] =
                    ground[p] == Ground::Solid ? Tile::Wall : Tile::Floor;
        });
    }
    std::vector<std::optional<Point>> wayIn(plan.rooms.size());
    for (const Door& door : plan.doors) {
        const Rect tiles = doorTiles(door, oneTile);
        result.tiles.fill(tiles, Tile::Door);
        if (!gateOf(recipe, plan, door).lock.empty())
            result.tiles.fill(tiles.moved(stepTowards(door.side)).intersected(tiles), Tile::LockedDoor);
        wayIn[door.from] = wayIn[door.from].value_or(door.cell);
        wayIn[door.to] = wayIn[door.to].value_or(door.cell + stepTowards(door.side));
    }
    addSpawns(recipe, plan, random, result.objects);
    for (Entity& object : storyObjects(recipe, plan)) {
        object.box = cellAt(standNear(object.box.origin(), plan.rooms[object.room], fittings[object.room],
                                      wayIn[object.room], result));
        result.objects.push_back(std::move(object));
    }
    return result;
}

std::vector<Entity> placePrefabObjects(const Recipe& recipe, const Plan& plan, Random random) {
    std::vector<Entity> objects = storyObjects(recipe, plan);
    addSpawns(recipe, plan, random, objects);
    return objects;
}

} // namespace mortar
