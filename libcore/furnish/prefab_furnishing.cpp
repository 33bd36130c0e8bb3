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

void addSpawns(const Recipe& recipe, const Plan& plan, Random random, const Furnished& furnished,
               std::vector<Entity>& objects) {
    std::vector<SpawnPlace> places;
    std::vector<Entity> markers;
    for (int id = 0; id < std::ssize(plan.rooms) && !recipe.spawnTables.empty(); ++id) {
        const Rect box = plan.rooms[id].box;
        forEachObjectOf(
            recipe, plan.rooms[id], [&](const RoomObject& object, const Rect& tiles, const KitLayer& layer) {
                if (const SpawnTable* table = tableMarkedBy(recipe, object);
                    table != nullptr && tiles.overlaps(box) && !furnished.rooms.contains(id)) {
                    places.push_back({id, table});
                    markers.push_back({.room = id, .box = tiles.intersected(box), .layer = layer.name});
                }
            });
    }
    const std::vector<const SpawnEntry*> spawns = drawSpawns(recipe, plan, places, random, furnished.objects);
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
    const Whereabouts story = whereaboutsOf(recipe, plan);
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
        if (id == story.player)
            place(playerType, {}, {"player", "hero", "start"});
        for (const std::string& gift : story.gifts[id])
            place(keyType, gift, {"key"});
        if (id == story.exit)
            place(exitType, {}, {"exit", "goal", "stairs"});
    }
    return objects;
}

/// The free tile nearest to `wanted`, of those that can be walked to from the room's first door if there are
/// any.
Point standNear(Point wanted, const RoomContents& room, const Doorways& doorways) {
    const TileMap& tiles = room.tiles;
    Grid<std::uint8_t> reached(tiles.size());
    flood(doorways.empty() ? wanted : doorways[0].tiles.origin(), [&](Point p) {
        return traitsOf(tiles.valueOr(p, Tile::Empty)).footing == Footing::Safe &&
               std::exchange(reached[p], 1) == 0;
    });
    Point best;
    std::tuple least(true, true, true, INT_MAX);
    forEachPoint(tiles.bounds(), [&](Point p) {
        const Point off = p - wanted;
        const bool isTaken = std::any_of(room.objects.begin(), room.objects.end(),
                                         [p](const Entity& other) { return other.box.contains(p); });
        if (const std::tuple rank(reached[p] == 0, isTaken, tiles[p] != Tile::Floor,
                                  std::abs(off.x) + std::abs(off.y));
            tiles[p] != Tile::Empty && rank < least)
            std::tie(best, least) = std::tie(p, rank);
    });
    return best;
}

} // namespace

std::vector<RoomContents> furnishPrefabs(const Recipe& recipe, const Plan& plan, Random random,
                                         const Furnished& furnished) {
    const std::vector<Doorways> doorways = doorwaysOf(recipe, plan);
    std::vector<RoomContents> rooms(plan.rooms.size());
    for (int id = 0; id < std::ssize(rooms); ++id)
        if (!furnished.rooms.contains(id))
            rooms[id].tiles = prefabTiles(recipe, plan.rooms[id], doorways[id]);
    const auto withinRoom = [&plan](const Entity& object) {
        return object.box.moved(-plan.rooms[object.room].box.origin());
    };
    std::vector<Entity> spawned;
    addSpawns(recipe, plan, random, furnished, spawned);
    for (const Entity& object : spawned)
        rooms[object.room].objects.emplace_back(object).box = withinRoom(object);
    for (Entity& object : storyObjects(recipe, plan)) {
        if (furnished.rooms.contains(object.room))
            continue;
        object.box =
            cellAt(standNear(withinRoom(object).origin(), rooms[object.room], doorways[object.room]));
        rooms[object.room].objects.push_back(object);
    }
    return rooms;
}

std::vector<Entity> placePrefabObjects(const Recipe& recipe, const Plan& plan, Random random) {
    std::vector<Entity> objects = storyObjects(recipe, plan);
    addSpawns(recipe, plan, random, {}, objects);
    return objects;
}

} // namespace mortar
