#include "libcore/rooms/prefabs/prefab_floor.h"
#include "libcore/rooms/prefabs/prefab_rooms.h"
#include "libcore/rooms/spawning.h"
#include "libcore/rooms/prefabs/prefab_objects.h"

namespace mortar {
namespace {

class PrefabFurnisher {
public:
    PrefabFurnisher(const Recipe& recipe, const Layout& layout, const Furnished& furnished)
        : recipe_(recipe), layout_(layout), furnished_(furnished),
          doorways_(doorwaysOf(recipe, layout, LockedEnds::Both)), rooms_(layout.rooms.size()) {}

    std::vector<RoomContents> furnish(Random random, Spawns spawns) && {
        const EssentialRooms essentials = essentialsOf(recipe_, layout_);
        for (int id = 0; id < std::ssize(rooms_); ++id) {
            if (furnished_.rooms.contains(id))
                continue;
            if (id == essentials.player)
                placeEssential(id, playerType, {});
            for (const std::string& key : essentials.keys[id])
                placeEssential(id, keyType, key);
            if (id == essentials.exit)
                placeEssential(id, exitType, {});
        }
        if (spawns == Spawns::Included && !recipe_.spawnTables.empty())
            placeSpawns(random);
        return std::move(rooms_);
    }

private:
    PrefabFloor& floorOf(int room) {
        return floors_.try_emplace(room, recipe_, layout_.rooms[room], doorways_[room]).first->second;
    }

    const ObjectType* ownType(const std::string& name) const {
        const auto found = recipe_.own.objectTypes.find(name);
        return found == recipe_.own.objectTypes.end() ? nullptr : &found->second;
    }

    void placeEssential(int room, std::string_view typeName, const std::string& name) {
        const ObjectType* type = ownType(std::string(typeName));
        if (const std::optional<Rect> box = floorOf(room).takeEssentialPlace(typeName))
            rooms_[room].objects.push_back(
                {std::string(typeName), name, room, *box, type == nullptr ? Properties() : type->properties});
    }

    bool spawn(MapObject marker, const SpawnEntry& entry) {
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
        std::vector<MapObject> markers;
        for (int id = 0; id < std::ssize(layout_.rooms); ++id) {
            const Rect box = layout_.rooms[id].box;
            forEachObjectOf(recipe_, layout_.rooms[id],
                            [&](const RoomObject& object, const Rect& tiles, const MapLayer& layer) {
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
            recipe_, layout_, places, random, furnished_.objects,
            [&](std::size_t index, const SpawnEntry& entry) { return spawn(markers[index], entry); });
        // A marker in a part of the prefab that this dungeon does not use stays empty.
        for (std::size_t index = 0; index < drawn.size(); ++index)
            if (const MapObject& marker = markers[index];
                drawn[index] != nullptr &&
                !(recipe_.isWalkable && floorOf(marker.room).isShutOff(marker.box.origin())))
                spawn(marker, *drawn[index]);
    }

    const Recipe& recipe_;
    const Layout& layout_;
    const Furnished& furnished_;
    std::vector<Doorways> doorways_;
    /// Only of the rooms that get an object.
    std::map<int, PrefabFloor> floors_;
    std::vector<RoomContents> rooms_;
};

} // namespace

std::vector<RoomContents> furnishPrefabs(const Recipe& recipe, const Layout& layout, Random random,
                                         const Furnished& furnished) {
    std::vector<RoomContents> rooms = placePrefabObjects(recipe, layout, random, Spawns::Included, furnished);
    const std::vector<Doorways> doorways = doorwaysOf(recipe, layout);
    for (int id = 0; id < std::ssize(rooms); ++id)
        if (!furnished.rooms.contains(id))
            rooms[id].tiles = prefabTiles(recipe, layout.rooms[id], doorways[id]);
    return rooms;
}

std::vector<RoomContents> placePrefabObjects(const Recipe& recipe, const Layout& layout, Random random,
                                             Spawns spawns, const Furnished& furnished) {
    return PrefabFurnisher(recipe, layout, furnished).furnish(random, spawns);
}

} // namespace mortar
