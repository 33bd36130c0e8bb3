#include "libcore/furnish/prefab_floor.h"
#include "libcore/furnish/prefab_rooms.h"
#include "libcore/furnish/spawning.h"
#include "libcore/plan/prefab_objects.h"

namespace mortar {
namespace {

class PrefabFurnisher {
public:
    PrefabFurnisher(const Recipe& recipe, const Plan& plan, const Furnished& furnished)
        : recipe_(recipe), plan_(plan), furnished_(furnished),
          doorways_(doorwaysOf(recipe, plan, LockedEnds::Both)), rooms_(plan.rooms.size()) {}

    std::vector<RoomContents> furnish(Random random, Spawns spawns) && {
        const Whereabouts story = whereaboutsOf(recipe_, plan_);
        for (int id = 0; id < std::ssize(rooms_); ++id) {
            if (furnished_.rooms.contains(id))
                continue;
            if (id == story.player)
                placeStoryObject(id, playerType, {});
            for (const std::string& gift : story.gifts[id])
                placeStoryObject(id, keyType, gift);
            if (id == story.exit)
                placeStoryObject(id, exitType, {});
        }
        if (spawns == Spawns::Included && !recipe_.spawnTables.empty())
            placeSpawns(random);
        return std::move(rooms_);
    }

private:
    PrefabFloor& floorOf(int room) {
        return floors_.try_emplace(room, recipe_, plan_.rooms[room], doorways_[room]).first->second;
    }

    const ObjectType* ownType(const std::string& name) const {
        const auto found = recipe_.own.objectTypes.find(name);
        return found == recipe_.own.objectTypes.end() ? nullptr : &found->second;
    }

    void placeStoryObject(int room, std::string_view typeName, const std::string& name) {
        const ObjectType* type = ownType(std::string(typeName));
        if (const std::optional<Rect> box = floorOf(room).takeStoryPlace(typeName))
            rooms_[room].objects.push_back(
                {std::string(typeName), name, room, *box, type == nullptr ? Properties() : type->properties});
    }

    bool spawn(Entity marker, const SpawnEntry& entry) {
        const ObjectType* type = ownType(entry.type);
        const std::optional<Rect> box =
            floorOf(marker.room)
                .takeSpawnPlace(marker.box, type == nullptr ? std::nullopt : std::optional(type->size));
        if (!box)
            return false;
        marker.type = entry.type;
        marker.box = *box;
        marker.properties = overlaid(type == nullptr ? Properties() : type->properties, entry.properties);
        rooms_[marker.room].objects.push_back(std::move(marker));
        return true;
    }

    void placeSpawns(Random random) {
        std::vector<SpawnPlace> places;
        std::vector<Entity> markers;
        for (int id = 0; id < std::ssize(plan_.rooms); ++id) {
            const Rect box = plan_.rooms[id].box;
            forEachObjectOf(recipe_, plan_.rooms[id],
                            [&](const RoomObject& object, const Rect& tiles, const KitLayer& layer) {
                                if (const SpawnTable* table = tableMarkedBy(recipe_, object);
                                    table != nullptr && tiles.overlaps(box) &&
                                    !furnished_.rooms.contains(id)) {
                                    places.push_back({id, table});
                                    markers.push_back({.room = id,
                                                       .box = tiles.intersected(box).moved(-box.origin()),
                                                       .layer = layer.name});
                                }
                            });
        }
        const std::vector<const SpawnEntry*> drawn = drawSpawns(
            recipe_, plan_, places, random, furnished_.objects,
            [&](std::size_t index, const SpawnEntry& entry) { return spawn(markers[index], entry); });
        // A marker in a part of the prefab that this dungeon does not use stays empty.
        for (std::size_t index = 0; index < drawn.size(); ++index)
            if (const Entity& marker = markers[index];
                drawn[index] != nullptr &&
                !(recipe_.isWalkable && floorOf(marker.room).isShutOff(marker.box.origin())))
                spawn(marker, *drawn[index]);
    }

    const Recipe& recipe_;
    const Plan& plan_;
    const Furnished& furnished_;
    std::vector<Doorways> doorways_;
    /// Only of the rooms that get an object.
    std::map<int, PrefabFloor> floors_;
    std::vector<RoomContents> rooms_;
};

} // namespace

std::vector<RoomContents> furnishPrefabs(const Recipe& recipe, const Plan& plan, Random random,
                                         const Furnished& furnished) {
    std::vector<RoomContents> rooms = placePrefabObjects(recipe, plan, random, Spawns::Included, furnished);
    const std::vector<Doorways> doorways = doorwaysOf(recipe, plan);
    for (int id = 0; id < std::ssize(rooms); ++id)
        if (!furnished.rooms.contains(id))
            rooms[id].tiles = prefabTiles(recipe, plan.rooms[id], doorways[id]);
    return rooms;
}

std::vector<RoomContents> placePrefabObjects(const Recipe& recipe, const Plan& plan, Random random,
                                             Spawns spawns, const Furnished& furnished) {
    return PrefabFurnisher(recipe, plan, furnished).furnish(random, spawns);
}

} // namespace mortar
