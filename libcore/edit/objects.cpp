#include "libcore/edit/objects.h"

#include "libcore/base/error.h"
#include "libcore/model/room_index.h"
#include "libcore/rooms/nearest_place.h"
#include "libcore/rooms/sources/source.h"

namespace mortar {
namespace {

ObjectRef putInRoom(Draft& draft, int room, MapObject object) {
    const Rect box = draft.layout.tilesOf(room);
    object.box.x = std::max(0, std::min(object.box.x - box.x, box.width - object.box.width));
    object.box.y = std::max(0, std::min(object.box.y - box.y, box.height - object.box.height));
    if (object.room != room)
        object.layer = draft.layout.maker->layerFor(draft.layout.rooms[room], object.type);
    object.room = room;
    std::vector<MapObject>& objects = draft.rooms[room].contents.objects;
    objects.push_back(std::move(object));
    return {room, sizeOf(objects) - 1};
}

void addDrawnObjects(const Dungeon& dungeon, int room, std::vector<FoundObject>& found) {
    const Map& art = *dungeon.ownArt;
    const TerrainPick& solid = dungeon.recipe.sources[dungeon.layout().rooms[room].prefab.source].read->solid;
    const std::vector<MapObject> objects = art.drawnObjectsOf(room);
    std::map<std::string, int> uses;
    for (const MapObject& object : objects)
        ++uses[object.id];
    for (const MapObject& object : objects)
        if (!object.id.empty() && uses[object.id] == 1 &&
            !solid.isWall(object, *std::ranges::find(art.kit.layers, object.layer, &MapLayer::name)))
            found.push_back({{room, none, object.id}, object});
}

/// To the nearest place in the room where the box lies on safe tiles and on none of `taken`; no step if there
/// is none.
Point stepToFreeFloor(const Dungeon& dungeon, int room, const Rect& box, const std::vector<Rect>& taken) {
    const Rect tiles = dungeon.layout().tilesOf(room);
    const auto fits = [&](Point origin) {
        const Rect place = Rect::at(tiles.origin() + origin, box.size());
        // A zone of many tiles is no obstacle.
        bool isFree = tiles.contains(place) && std::ranges::none_of(taken, [&place](const Rect& other) {
                          return other.overlaps(place) && other.size().area() <= limits::largestObject.area();
                      });
        forEachPoint(place, [&](Point tile) {
            isFree = isFree && dungeon.contents.isSafe(tile) && !isDoor(dungeon.contents.tiles[tile]);
        });
        return isFree;
    };
    const Point start{std::clamp(box.x - tiles.x, 0, tiles.width - 1),
                      std::clamp(box.y - tiles.y, 0, tiles.height - 1)};
    const std::optional<Point> found = NearestPlace().find(tiles.size(), start, fits);
    return found ? tiles.origin() + *found - box.origin() : Point();
}

} // namespace

std::vector<FoundObject> objectsIn(const Dungeon& dungeon, int room) {
    std::vector<FoundObject> found;
    for (const MapObject& object : dungeon.contents.objects)
        if (object.room == room && object.door == none)
            found.push_back({{room, sizeOf(found)}, object});
    if (dungeon.ownArt)
        addDrawnObjects(dungeon, room, found);
    return found;
}

std::vector<FoundObject> findObjects(const Dungeon& dungeon, const std::set<ObjectRef>& refs) {
    RoomSet rooms;
    for (const ObjectRef& ref : refs)
        rooms.insert(ref.room);
    std::vector<FoundObject> found;
    for (const int room : rooms)
        for (FoundObject& object : objectsIn(dungeon, room))
            if (refs.contains(object.ref))
                found.push_back(std::move(object));
    return found;
}

std::optional<ObjectRef> objectAt(const Dungeon& dungeon, Point tile) {
    const Layout& layout = dungeon.layout();
    std::optional<ObjectRef> smallest;
    std::int64_t least = limits::largestObject.area() + 1;
    for (int room = 0; room < std::ssize(layout.rooms); ++room) {
        if (!layout.tilesOf(room).contains(tile) && !layout.objectEdits.contains(room))
            continue;
        for (const FoundObject& object : objectsIn(dungeon, room)) {
            if (const std::int64_t area = object.entity.box.size().area();
                object.entity.box.contains(tile) && area < least)
                std::tie(smallest, least) = std::tie(object.ref, area);
        }
    }
    return smallest;
}

ObjectRef addObject(Draft& draft, const std::string& type, const std::string& name, Point at) {
    const int room = RoomIndex(draft.layout).atTile(at);

    for (Draft::RoomWork& work : draft.rooms)
        std::erase_if(work.contents.objects, [&type](const MapObject& other) {
            return other.type == type && (type == playerType || type == exitType);
        });
    const ObjectType* known = draft.layout.maker->objectType(type);
    const ObjectType traits = known == nullptr ? ObjectType() : *known;
    return putInRoom(draft, room, {type, name, none, Rect::at(at, traits.size), traits.properties});
}

std::set<ObjectRef> moveObjects(Draft& draft, const std::set<ObjectRef>& objects, Point by) {
    const RoomIndex index(draft.layout);
    std::set<ObjectRef> moved;
    std::set<ObjectRef> lifted;
    std::vector<MapObject> carried;
    for (const ObjectRef& ref : objects) {
        if (ref.index == none) {
            Point& offset = draft.rooms[ref.room].objectEdits[ref.id].by;
            offset = offset + by;
            moved.insert(ref);
            continue;
        }
        MapObject& object = carried.emplace_back(draft.rooms[ref.room].contents.objects[ref.index]);
        object.room = ref.room;
        object.box = object.box.moved(draft.originOf(ref.room));
        if (index.atTile(object.box.origin() + by) != none)
            object.box = object.box.moved(by);
        lifted.insert(ref);
    }
    removeObjects(draft, lifted);
    for (const MapObject& object : carried) {
        const int room = index.atTile(object.box.origin());
        moved.insert(putInRoom(draft, room == none ? object.room : room, object));
    }
    return moved;
}

void removeObjects(Draft& draft, const std::set<ObjectRef>& objects) {
    // From the back, so that the places of the others still hold.
    std::for_each(objects.rbegin(), objects.rend(), [&draft](const ObjectRef& ref) {
        Draft::RoomWork& room = draft.rooms[ref.room];
        if (ref.index == none)
            room.objectEdits[ref.id].isRemoved = true;
        else
            room.contents.objects.erase(room.contents.objects.begin() + ref.index);
    });
}

std::set<ObjectRef> duplicateObjects(Draft& draft, const Dungeon& dungeon,
                                     const std::set<ObjectRef>& objects) {
    std::set<ObjectRef> copies;
    std::vector<Rect> taken;
    for (const FoundObject& original : findObjects(dungeon, objects)) {
        const int room = original.ref.room;
        MapObject copy = original.entity;
        if (original.ref.index != none && (copy.type == playerType || copy.type == exitType))
            throw InputError(
                Message::tr("A dungeon has only one player and one exit, so they cannot be duplicated."));
        for (const FoundObject& other : objectsIn(dungeon, room))
            taken.push_back(other.entity.box);
        const Point by = stepToFreeFloor(dungeon, room, copy.box, taken);
        taken.push_back(copy.box = copy.box.moved(by));
        copies.insert(original.ref.index == none
                          ? ObjectRef{room, none, addCopy(draft.rooms[room].objectEdits, original.ref.id, by)}
                          : putInRoom(draft, room, copy));
    }
    return copies;
}

void renameObject(Draft& draft, const ObjectRef& object, const std::string& name) {
    Draft::RoomWork& room = draft.rooms[object.room];
    if (object.index == none)
        room.objectEdits[object.id].name = name;
    else
        room.contents.objects[object.index].name = name;
}

} // namespace mortar
