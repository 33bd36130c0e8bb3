#include "libcore/serialize/dungeon/layout_json.h"

#include "libcore/base/keywords.h"
#include "libcore/model/door_tiles.h"
#include "libcore/model/property_file.h"

#include <nlohmann/json.hpp>

namespace mortar {

Json roomsJson(const Recipe& recipe, const Layout& layout) {
    Json rooms = Json::array();
    for (const Room& room : layout.rooms) {
        const auto id = static_cast<int>(rooms.size());
        Json entry = withBox({{"id", id},
                              {"name", room.spec == none ? Json() : Json(recipe.rooms[room.spec].name)},
                              {"kind", room.kind()}},
                             room.box);
        entry["pattern"] = patternOf(recipe, room).empty() ? Json() : Json(patternOf(recipe, room));
        if (!room.isFiller && room.pattern != none)
            entry["template"] = templateOf(recipe, room);
        if (const Names keys = keysIn(recipe, layout, id); !keys.empty())
            entry["gives"] = keys;
        if (room.spec != none && !recipe.rooms[room.spec].tags.empty())
            entry["tags"] = recipe.rooms[room.spec].tags;
        if (room.spec != none)
            addProperties(entry, recipe.rooms[room.spec].properties);
        if (room.isPrefab())
            entry.update({{"prefab", prefabOf(recipe, room)},
                          {"source", room.prefab.source},
                          {"mirrored", room.orientation.mirrored},
                          {"turns", room.orientation.turns}});
        else
            forEachPoint(room.box, [&](Point chunk) {
                entry["chunks"].push_back(
                    {{"x", chunk.x}, {"y", chunk.y}, {"content", keywordOf(room.contentAt(chunk))}});
            });
        rooms.push_back(std::move(entry));
    }
    return rooms;
}

Json doorJson(const Recipe& recipe, const Layout& layout, const Door& door) {
    const Gate& gate = gateOf(recipe, layout, door);
    Json entry{{"from", door.from},
               {"to", door.to},
               {"side", keywordOf(door.side)},
               {"lock", keyNamesJson(gate.lock)},
               {"way", keywordOf(gate.way)},
               {"door", gate.label.empty() ? Json() : Json(gate.label)},
               {"link", door.link == none ? Json() : Json(door.link)}};
    addProperties(entry, gate.properties);
    return entry;
}

Json doorsJson(const Recipe& recipe, const Layout& layout) {
    Json doors = Json::array();
    for (const Door& door : layout.doors) {
        Json entry = doorJson(recipe, layout, door);

        forEachPoint(doorTiles(door, recipe.chunk), [&entry](Point tile) {
            entry["tiles"].push_back({tile.x, tile.y});
        });
        doors.push_back(std::move(entry));
    }
    return doors;
}

} // namespace mortar
