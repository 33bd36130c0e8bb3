#include "libcore/generate/dungeon_map.h"

#include "libcore/art/dressing.h"
#include "libcore/model/layout_json.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

void addIfAny(Properties& properties, const char* name, const std::string& text) {
    if (!text.empty())
        properties.push_back({name, text});
}

void addIfAny(Properties& properties, const char* name, const Names& names) {
    if (!names.empty())
        properties.push_back({name, names.size() == 1 ? PropertyValue(names[0]) : listOf(names)});
}

/// Those of its door, and where it leads from its own end.
Properties propertiesOfStairs(const Map& map, const MapObject& end) {
    const MapDoor& door = map.doors[end.door];
    const int other = door.from + door.to - end.room;
    return overlaid(overlaid(door.properties,
                             {{"door", end.door}, {"leads_to", other}, {"to_floor", map.rooms[other].floor}}),
                    door.own);
}

} // namespace

Map undressedMapOf(const Dungeon& dungeon, const Look& look, TileNotes notes, const StopToken& stop) {
    Map map = dungeon.ownArt ? *dungeon.ownArt : undressedMap(dungeon.contents, look, notes, stop);
    throwIfStopped(stop);
    const Layout& layout = dungeon.layout();
    if (dungeon.ownArt) {
        map.floors = mapFloorsOf(dungeon.contents.floors);
        for (MapFloor& floor : map.floors)
            floor.sprites = dungeon.ownArt->floors[0].sprites;
    }
    for (MapFloor& floor : map.floors)
        floor.name = dungeon.recipe.floorSpec(floor.number).name;
    map.size = dungeon.contents.areaOf(0).size();
    map.rooms.resize(layout.rooms.size());
    for (int id = 0; id < std::ssize(map.rooms); ++id) {
        map.rooms[id].box = layout.boxOnFloor(layout.rooms[id]).scaled(layout.cell());
        map.rooms[id].floor = layout.rooms[id].floor;
        map.rooms[id].id = id;
    }
    for (const Door& door : layout.doors)
        map.doors.push_back(
            {.from = door.from, .to = door.to, .box = layout.tilesOnFloor(door), .id = sizeOf(map.doors)});
    throwIfStopped(stop);
    // Chunk rooms have their objects on the map already.
    if (dungeon.ownArt)
        for (const MapObject& object : dungeon.contents.objects)
            map.addObject(object, layout.rooms[object.room].floor);
    for (MapObject& object : map.objects) {
        object.box = object.box.moved(-map.floorOf(object.room).origin);
        object.at = Position::of(map.inPixels(object.box).origin());
    }
    return map;
}

void dress(Map& map, const Dungeon& dungeon, const Look& look) {
    if (map.cells.empty())
        return;
    std::vector<Rect> areas;
    // Only a stored map may have tiles that lie in no room.
    if (dungeon.attempt.verdict.isOfMap)
        for (const MapFloor& floor : map.floors)
            areas.push_back(dungeon.contents.areaOf(floor.number));
    else
        for (const Room& room : dungeon.layout().rooms)
            areas.push_back(dungeon.layout().tilesOf(room));
    dress(map, dungeon.contents, look, areas);
}

Map mapOf(const Dungeon& dungeon, const Look& look) {
    const Recipe& recipe = dungeon.recipe;
    const Layout& layout = dungeon.layout();
    const std::vector<int>& depth = dungeon.connectivity.value().depth;
    const RoomProgress& progress = dungeon.connectivity.value().progress;
    Map map = undressedMapOf(dungeon, look, TileNotes::ForEditors);
    dress(map, dungeon, look);

    map.legend = dungeon.contents.legend;
    map.screen = layout.cell();
    for (const Room& room : layout.rooms)
        forEachPoint(layout.tilesOf(room), [&](Point tile) {
            map.kinds.set(tile, static_cast<std::uint8_t>(dungeon.contents.tiles[tile]));
        });
    Json roomList = roomsJson(layout);
    for (Json& room : roomList)
        for (const char* key : {"gives", "tags", "part", "properties"})
            room.erase(key);
    map.identity = roomList.dump();
    map.properties = {{"recipe", recipe.name},
                      {"seed", std::to_string(dungeon.attempt.seed)},
                      {"attempt", dungeon.attempt.number}};
    for (const Property& parameter : dungeon.parameters)
        map.properties.push_back({"parameter_" + parameter.name, parameter.value});

    map.roomFields = {{"pattern", ""}, {"room", 0},        {"depth", 0},     {"gives", ""},
                      {"tags", ""},    {"named_depth", 0}, {"progress", 0.0}};
    if (layout.floors.areSeveral())
        map.roomFields.push_back({"floor", 0});
    if (std::ranges::any_of(recipe.rooms, [](const RoomSpec& room) { return !room.part.empty(); }))
        map.roomFields.push_back({"part", ""});
    for (int id = 0; id < std::ssize(layout.rooms); ++id) {
        const Room& room = layout.rooms[id];
        Properties& properties = map.rooms[id].properties = {{"room", id},
                                                             {"depth", depth[id]},
                                                             {"named_depth", progress.namedDepth[id]},
                                                             {"progress", progress.share[id]}};
        if (layout.floors.areSeveral())
            properties.push_back({"floor", room.floor});
        addIfAny(properties, "pattern", drawingOf(layout, room, DrawingKind::Pattern));
        addIfAny(properties, "prefab", drawingOf(layout, room, DrawingKind::Prefab));
        addIfAny(properties, "gives", keysIn(layout, id));
        const RoomSpec spec = room.spec == none ? RoomSpec() : recipe.rooms[room.spec];
        addIfAny(properties, "tags", spec.tags);
        addIfAny(properties, "part", spec.part);
        if (dungeon.ownArt)
            addIfAny(properties, "prefab_tags", layout.maker->tagsOf(recipe, room));
        map.rooms[id].name = spec.name;
        map.rooms[id].kind = room.kind();
        map.rooms[id].own = spec.properties;
    }
    map.doorFields = {{"lock", ""}, {"way", ""}, {"label", ""}, {"from", 0}};
    if (std::ranges::any_of(recipe.links, [](const Link& link) { return !link.gate.ability.empty(); }))
        map.doorFields.push_back({"gate", ""});
    map.propertyTypes = recipe.propertyTypes;
    for (MapDoor& placed : map.doors) {
        const Door& door = layout.doors[placed.id];
        const Gate& gate = gateOf(layout, door);
        Properties properties{{"from", door.from},
                              {"to", door.to},
                              {"side", std::string(door.sideKeyword())},
                              {"depth", depth[door.to]},
                              {"way", std::string(keywordOf(gate.way))}};
        addIfAny(properties, "lock", gate.lock);
        addIfAny(properties, "gate", gate.ability);
        addIfAny(properties, "label", gate.label);
        placed.properties = std::move(properties);
        placed.own = gate.properties;
    }
    for (MapObject& object : map.objects)
        if (object.door != none)
            object.properties = propertiesOfStairs(map, object);
    return map;
}

Names gameTagsOf(const Dungeon& dungeon, int id) {
    const Room& room = dungeon.layout().rooms[id];
    Names tags = room.spec == none ? Names() : dungeon.recipe.rooms[room.spec].tags;
    if (dungeon.ownArt)
        for (const std::string& tag : dungeon.layout().maker->tagsOf(dungeon.recipe, room))
            if (!includes(tags, tag))
                tags.push_back(tag);
    return tags;
}

LookChoice choiceOf(const Dungeon& dungeon, const Look& look) {
    return dungeon.ownArt ? LookChoice() : LookChoice{look.palette.name, look.tileSet->name};
}
} // namespace mortar
