#include "libcore/model/layout_json.h"

#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/model/doors.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/model/room_index.h"

namespace mortar {

namespace {

Json cellsJson(const Layout& layout, const Room& room) {
    Json cells = Json::array();
    forEachCellOf(layout, room, [&](Point tile) {
        cells.push_back({tile.x, tile.y - layout.floors.offsetOf(room.floor).y});
    });
    return cells;
}

} // namespace

Json roomsJson(const Layout& layout) {
    Json rooms = Json::array();
    for (const Room& room : layout.rooms) {
        const auto id = sizeOf(rooms);
        Json entry = withBox(
            jsonObject({{"id", id},
                        {"name", room.spec == none ? Json() : Json(layout.graph->rooms[room.spec].name)},
                        {"kind", room.kind()}}),
            layout.boxOnFloor(room));
        if (layout.floors.areSeveral())
            entry["floor"] = room.floor;
        entry["pattern"] = textOrNull(drawingOf(layout, room, DrawingKind::Pattern));
        if (!room.isFiller && room.pattern != none)
            entry["template"] = drawingOf(layout, room, DrawingKind::Template);
        if (room.shape)
            entry["shape"] = keywordOf(*room.shape);
        if (const Names keys = keysIn(layout, id); !keys.empty())
            entry["gives"] = keys;
        if (room.spec != none && !layout.graph->rooms[room.spec].tags.empty())
            entry["tags"] = layout.graph->rooms[room.spec].tags;
        if (room.spec != none) {
            setUnlessUsual(entry, "part", layout.graph->rooms[room.spec].part);
            addProperties(entry, layout.graph->rooms[room.spec].properties);
        }
        if (room.corridor)
            entry["cells"] = cellsJson(layout, room);
        else if (room.drawingKind() == DrawingKind::Prefab)
            addMembers(entry, {{"prefab", drawingOf(layout, room, DrawingKind::Prefab)},
                               {"source", room.prefab.source},
                               {"mirrored", room.orientation.mirrored},
                               {"turns", room.orientation.turns}});
        else
            forEachPoint(room.box, [&](Point chunk) {
                entry["chunks"].push_back(jsonObject({{"x", chunk.x},
                                                      {"y", chunk.y - layout.floors.offsetOf(room.floor).y},
                                                      {"content", keywordOf(room.contentAt(chunk))}}));
            });
        rooms.push_back(std::move(entry));
    }
    return rooms;
}

Json doorJson(const Layout& layout, const Door& door) {
    const Gate& gate = gateOf(layout, door);
    Json entry = jsonObject({{"from", door.from},
                             {"to", door.to},
                             {"side", door.sideKeyword()},
                             {"lock", keyNamesJson(gate.lock)},
                             {"way", keywordOf(gate.way)},
                             {"door", textOrNull(gate.label)},
                             {"link", door.link == none ? Json() : Json(door.link)}});
    if (layout.floors.areSeveral())
        entry["floor"] = layout.rooms[door.from].floor;
    setUnlessUsual(entry, "gate", gate.ability);
    addProperties(entry, gate.properties);
    return entry;
}

Json doorsJson(const Layout& layout) {
    Json doors = Json::array();
    for (const Door& door : layout.doors) {
        Json entry = doorJson(layout, door);

        forEachPoint(layout.tilesOnFloor(door), [&entry](Point tile) {
            entry["tiles"].push_back({tile.x, tile.y});
        });
        doors.push_back(std::move(entry));
    }
    return doors;
}

} // namespace mortar
