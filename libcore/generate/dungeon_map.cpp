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

} // namespace

Map undressedMapOf(const Dungeon& dungeon, const Look& look) {
    Map map = dungeon.ownArt ? *dungeon.ownArt : undressedMap(dungeon.contents, look);
    if (dungeon.ownArt)
        map.setObjects(dungeon.contents.objects);
    map.rooms.resize(dungeon.layout().rooms.size());
    for (int id = 0; id < std::ssize(map.rooms); ++id)
        map.rooms[id].box = dungeon.layout().tilesOf(id);
    return map;
}

void dress(Map& map, const Dungeon& dungeon, const Look& look) {
    if (!map.cells.empty())
        dress(map, dungeon.contents, *look.tileSet, Rect::of(map.size));
}

Map mapOf(const Dungeon& dungeon, const Look& look) {
    const Recipe& recipe = dungeon.recipe;
    const Layout& layout = dungeon.layout();
    const std::vector<int>& depth = dungeon.connectivity.value().depth;
    Map map = undressedMapOf(dungeon, look);
    dress(map, dungeon, look);
    map.size = dungeon.contents.tiles.size();
    map.legend = dungeon.contents.legend;
    map.screen = layout.cell();
    for (const MapRoom& room : map.rooms)
        forEachPoint(room.box, [&](Point tile) {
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

    map.roomFields = {{"pattern", ""}, {"room", 0}, {"depth", 0}, {"gives", ""}, {"tags", ""}};
    if (std::ranges::any_of(recipe.rooms, [](const RoomSpec& room) { return !room.part.empty(); }))
        map.roomFields.push_back({"part", ""});
    for (int id = 0; id < std::ssize(layout.rooms); ++id) {
        const Room& room = layout.rooms[id];
        Properties& properties = map.rooms[id].properties = {{"room", id}, {"depth", depth[id]}};
        addIfAny(properties, "pattern", drawingOf(layout, room, DrawingKind::Pattern));
        addIfAny(properties, "prefab", drawingOf(layout, room, DrawingKind::Prefab));
        addIfAny(properties, "gives", keysIn(layout, id));
        const RoomSpec spec = room.spec == none ? RoomSpec() : recipe.rooms[room.spec];
        addIfAny(properties, "tags", spec.tags);
        addIfAny(properties, "part", spec.part);
        if (dungeon.ownArt)
            addIfAny(properties, "prefab_tags", recipe[room.prefab].tags);
        map.rooms[id].name = spec.name;
        map.rooms[id].kind = room.kind();
        map.rooms[id].own = spec.properties;
    }
    map.doorFields = {{"lock", ""}, {"way", ""}, {"label", ""}, {"from", 0}};
    if (std::ranges::any_of(recipe.links, [](const Link& link) { return !link.gate.ability.empty(); }))
        map.doorFields.push_back({"gate", ""});
    map.propertyTypes = recipe.propertyTypes;
    map.doors.clear();
    for (const Door& door : layout.doors) {
        const Gate& gate = gateOf(layout, door);
        Properties properties{{"from", door.from},
                              {"to", door.to},
                              {"side", std::string(keywordOf(door.side))},
                              {"depth", depth[door.to]},
                              {"way", std::string(keywordOf(gate.way))}};
        addIfAny(properties, "lock", gate.lock);
        addIfAny(properties, "gate", gate.ability);
        addIfAny(properties, "label", gate.label);
        map.doors.push_back(
            {door.from, door.to, doorTiles(door, recipe.chunk), std::move(properties), gate.properties});
    }
    return map;
}

Names gameTagsOf(const Dungeon& dungeon, int id) {
    const Room& room = dungeon.layout().rooms[id];
    Names tags = room.spec == none ? Names() : dungeon.recipe.rooms[room.spec].tags;
    if (dungeon.ownArt)
        for (const std::string& tag : dungeon.recipe[room.prefab].tags)
            if (!includes(tags, tag))
                tags.push_back(tag);
    return tags;
}

LookChoice choiceOf(const Dungeon& dungeon, const Look& look) {
    return dungeon.ownArt ? LookChoice() : LookChoice{look.palette.name, look.tileSet->name};
}
} // namespace mortar
