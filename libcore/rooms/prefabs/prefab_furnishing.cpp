#include "libcore/base/error.h"
#include "libcore/rooms/prefabs/prefab_floor.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/rooms/spawning.h"

namespace mortar {
namespace {

class PrefabFurnisher {
public:
    PrefabFurnisher(const RoomSettings& settings, const Layout& layout, const FurnishingTask& task)
        : settings_(settings), layout_(layout), task_(task), doorways_(doorwaysOf(layout, LockedEnds::Both)),
          rooms_(layout.rooms.size()) {}

    std::vector<RoomContents> furnish(Random random) && {
        const EssentialRooms essentials = essentialsOf(layout_);
        for (int id = 0; id < std::ssize(rooms_); ++id) {
            if (task_.furnished.contains(id))
                continue;
            throwIfStopped(task_.stop);
            if (id == essentials.player)
                placeEssential(id, playerType, {});
            for (const std::string& key : essentials.keys[id])
                placeEssential(id, keyType, key);
            if (id == essentials.exit)
                placeEssential(id, exitType, {});
        }
        if (task_.needsSpawns && !settings_.spawnTables.empty())
            placeSpawns(random);
        return std::move(rooms_);
    }

private:
    PrefabFloor& floorOf(int room) {
        return floors_.try_emplace(room, settings_, layout_, room, doorways_[room]).first->second;
    }

    const ObjectType* ownType(const std::string& name) const {
        const auto found = settings_.own.objectTypes.find(name);
        return found == settings_.own.objectTypes.end() ? nullptr : &found->second;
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
            forEachObjectOf(settings_, layout_.rooms[id],
                            [&](const MapObject& object, const Rect& tiles, const MapLayer& layer) {
                                if (const SpawnTable* table = tableMarkedBy(settings_, object);
                                    table != nullptr && tiles.overlaps(box) &&
                                    !task_.furnished.contains(id)) {
                                    places.push_back({id, table});
                                    markers.push_back({.room = id,
                                                       .box = tiles.intersected(box).moved(-box.origin()),
                                                       .layer = layer.name});
                                }
                            });
        }
        const std::vector<const SpawnEntry*> drawn = drawSpawns(
            settings_.spawnTables, layout_, places, random, task_.present,
            [&](std::size_t index, const SpawnEntry& entry) { return spawn(markers[index], entry); });
        // A marker in a part of the prefab that this dungeon does not use stays empty.
        for (std::size_t index = 0; index < drawn.size(); ++index)
            if (const MapObject& marker = markers[index];
                drawn[index] != nullptr &&
                !(settings_.isWalkable && floorOf(marker.room).isShutOff(marker.box.origin())))
                spawn(marker, *drawn[index]);
    }

    const RoomSettings& settings_;
    const Layout& layout_;
    const FurnishingTask& task_;
    std::vector<Doorways> doorways_;
    /// Only of the rooms that get an object.
    std::map<int, PrefabFloor> floors_;
    std::vector<RoomContents> rooms_;
};

} // namespace

/// An essential object lies on the prefab's own object of such a name, or else near the middle of its room.
std::vector<RoomContents> PrefabMaker::furnish(const Layout& layout, Random random,
                                               const FurnishingTask& task) const {
    std::vector<RoomContents> rooms = PrefabFurnisher(settings, layout, task).furnish(random);
    const std::vector<Doorways> doorways = task.needsTiles ? doorwaysOf(layout) : std::vector<Doorways>();
    for (int id = 0; id < std::ssize(doorways); ++id) {
        throwIfStopped(task.stop);
        if (!task.furnished.contains(id))
            rooms[id].tiles = prefabTiles(settings, layout.rooms[id], doorways[id]);
    }
    return rooms;
}

} // namespace mortar
