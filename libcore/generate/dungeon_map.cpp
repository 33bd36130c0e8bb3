#include "libcore/generate/dungeon_map.h"

#include "libcore/art/dressing.h"
#include "libcore/plan/plan_json.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

void addIfAny(Properties& properties, const char* name, const std::string& text) {
    if (!text.empty())
        properties.push_back({name, text});
}

} // namespace

Map mapOf(const Dungeon& dungeon, const Look& look) {
    const Recipe& recipe = dungeon.recipe;
    const std::vector<int>& depth = dungeon.connectivity.value().depth;
    Map map = undressedMap(dungeon.map, look);
    dress(map, dungeon.map, *look.tileSet, Rect::of(map.size));
    map.screen = recipe.chunk;
    map.identity = roomsJson(recipe, dungeon.plan()).dump();
    map.properties = {{"recipe", recipe.name},
                      {"seed", std::to_string(dungeon.attempt.seed)},
                      {"attempt", dungeon.attempt.number}};

    map.roomFields = {{"pattern", ""}, {"room", 0}, {"depth", 0}};
    for (const Room& room : dungeon.plan().rooms) {
        const auto id = static_cast<int>(map.rooms.size());
        Properties properties{{"room", id}, {"depth", depth[id]}};
        addIfAny(properties, "pattern", patternOf(recipe, room));
        addIfAny(properties, "gives", giftIn(recipe, room));
        map.rooms.push_back({nameOf(recipe, room), room.isFiller ? "filler" : "event",
                             room.box.scaled(recipe.chunk), std::move(properties)});
    }
    map.doorFields = {{"lock", ""}};
    for (const Door& door : dungeon.plan().doors) {
        Properties properties{{"from", door.from},
                              {"to", door.to},
                              {"side", std::string(keywordOf(door.side))},
                              {"depth", depth[door.to]}};
        addIfAny(properties, "lock", lockOn(recipe, door));
        map.doors.push_back({door.from, door.to, doorTiles(door, recipe.chunk), std::move(properties)});
    }
    return map;
}

} // namespace mortar
