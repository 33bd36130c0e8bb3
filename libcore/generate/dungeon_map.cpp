#include "libcore/generate/dungeon_map.h"

#include "libcore/art/dressing.h"
#include "libcore/serialize/dungeon/layout_json.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

void addIfAny(Properties& properties, const char* name, const std::string& text) {
    if (!text.empty())
        properties.push_back({name, text});
}

void addIfAny(Properties& properties, const char* name, const Names& names) {
    if (!names.empty())
        properties.push_back({name, names.size() == 1 ? PropertyValue(names[0]) : names});
}

Map dressedMap(const Dungeon& dungeon, const Look& look) {
    Map map = undressedMap(dungeon.contents, look);
    dress(map, dungeon.contents, *look.tileSet, Rect::of(map.size));
    return map;
}

Map collageMap(const Dungeon& dungeon) {
    const LevelContents& rooms = dungeon.contents;
    Map map{.size = rooms.tiles.size(),
            .legend = rooms.legend,
            .collage = dungeon.collage,
            .entities = rooms.objects};
    map.tileSize = map.collage->kit.tileSize;
    for (const Room& room : dungeon.layout().rooms)
        forEachPoint(room.box,
                     [&](Point tile) { map.kinds.set(tile, static_cast<std::uint8_t>(rooms.tiles[tile])); });
    return map;
}

} // namespace

Map mapOf(const Dungeon& dungeon, const Look& look) {
    const Recipe& recipe = dungeon.recipe;
    const std::vector<int>& depth = dungeon.connectivity.value().depth;
    Map map = dungeon.collage ? collageMap(dungeon) : dressedMap(dungeon, look);
    map.screen = recipe.chunk;
    Json roomList = roomsJson(dungeon.layout());
    for (Json& room : roomList)
        for (const char* key : {"gives", "tags", "properties"})
            room.erase(key);
    map.identity = roomList.dump();
    map.properties = {{"recipe", recipe.name},
                      {"seed", std::to_string(dungeon.attempt.seed)},
                      {"attempt", dungeon.attempt.number}};

    map.roomFields = {{"pattern", ""}, {"room", 0}, {"depth", 0}, {"gives", ""}, {"tags", ""}};
    for (const Room& room : dungeon.layout().rooms) {
        const auto id = static_cast<int>(map.rooms.size());
        Properties properties{{"room", id}, {"depth", depth[id]}};
        addIfAny(properties, "pattern", drawingOf(dungeon.layout(), room, DrawingKind::Pattern));
        addIfAny(properties, "prefab", drawingOf(dungeon.layout(), room, DrawingKind::Prefab));
        addIfAny(properties, "gives", keysIn(dungeon.layout(), id));
        const RoomSpec spec = room.spec == none ? RoomSpec() : recipe.rooms[room.spec];
        addIfAny(properties, "tags", spec.tags);
        map.rooms.push_back({nameOf(dungeon.layout(), room), std::string(room.kind()),
                             room.box.scaled(recipe.chunk), std::move(properties), spec.properties});
    }
    map.doorFields = {{"lock", ""}, {"way", ""}, {"label", ""}, {"from", 0}};
    map.propertyTypes = recipe.propertyTypes;
    for (const Door& door : dungeon.layout().doors) {
        const Gate& gate = gateOf(dungeon.layout(), door);
        Properties properties{{"from", door.from},
                              {"to", door.to},
                              {"side", std::string(keywordOf(door.side))},
                              {"depth", depth[door.to]},
                              {"way", std::string(keywordOf(gate.way))}};
        addIfAny(properties, "lock", gate.lock);
        addIfAny(properties, "label", gate.label);
        map.doors.push_back(
            {door.from, door.to, doorTiles(door, recipe.chunk), std::move(properties), gate.properties});
    }
    return map;
}

} // namespace mortar
