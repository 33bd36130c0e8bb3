#include "libcore/base/json/json_printer.h"
#include "libcore/io/ldtk/ldtk_levels.h"
#include "libcore/model/level_contents.h"
#include "libcore/model/properties/property_file.h"

namespace mortar {

namespace {

/// Returns each type's position among the definitions. The door's is the first.
std::map<std::string, std::size_t> declareEntities(const LdtkWork& work) {
    const Map& map = work.map;
    LdtkDeclarations& declared = work.declared;
    declared.addEntity("door", map.kit.inPixels({1, 1}),
                       {{"renderMode", "Rectangle"},
                        {"hollow", true},
                        {"resizableX", true},
                        {"resizableY", true},
                        {"fieldDefs", declared.fieldDefinitions(
                                          propertiesJson(overlaid(map.doorFields, {{"leads_to", 0}})))}});
    std::map<std::string, std::size_t> positions;
    for (const auto& [type, sprite] : map.floor(0).sprites) {
        if (type.starts_with(stairsSprites))
            continue;
        const Json tile = work.tileRectOf(sprite);
        positions[type] = declared.json()["entities"].size();
        declared.addEntity(type, map.kit.tilesets[sprite.tileset]->tile,
                           {{"tilesetId", tile["tilesetUid"]},
                            {"tileRect", tile},
                            {"fieldDefs", declared.fieldDefinitions({{"type", ""}, {"name", ""}})}});
    }
    for (const MapDoor& door : map.doors)
        work.properties.declare(declared.json()["entities"][0]["fieldDefs"], door.own);
    for (const MapObject& object : map.objects)
        if (object.door == none)
            work.properties.declare(declared.json()["entities"][positions.at(object.type)]["fieldDefs"],
                                    object.properties);
    return positions;
}

} // namespace

void annotateWithEntities(const LdtkWork& work, int layer, std::vector<PendingLevel>& levels) {
    const Map& map = work.map;
    const std::map<std::string, std::size_t> positions = declareEntities(work);
    Json& fields = work.declared.json()["levelFields"];
    for (const Json& field : work.declared.fieldDefinitions(
             propertiesJson(overlaid({{"name", ""}, {"kind", ""}}, map.roomFields))))
        fields.push_back(field);
    for (std::size_t id = 0; id < levels.size(); ++id) {
        const MapRoom& room = map.rooms[id];
        work.properties.declare(fields, room.own);
        levels[id].fields.update(propertiesJson(room.properties));
        levels[id].fields.update({{"name", textOrNull(room.name)}, {"kind", room.kind}});
        levels[id].fields.update(work.properties.valuesOf(fields, room.own));
    }

    const auto add = [&](std::size_t position, int room, const Rect& tiles, Json values,
                         const Properties& own) {
        const Json& definition = work.declared.json()["entities"][position];
        values.update(work.properties.valuesOf(definition["fieldDefs"], own));
        Json& entity =
            levels[room].layers[layer]["entityInstances"].emplace_back(newEntity(definition, values));
        const Rect box = map.inPixels(tiles);
        work.place(entity, room, box.origin() - map.originOf(room), Position::of({box.width, box.height}),
                   map.kit.tileSize);
        entity["iid"] = work.ids.of(phrase("%1 at %2 %3", definition["identifier"].get<std::string>(),
                                           tiles.x, tiles.y + map.floorOf(room).origin.y));
    };
    for (const MapObject& object : map.objects)
        if (object.door == none)
            add(positions.at(object.type), object.room, object.box,
                {{"type", object.type}, {"name", textOrNull(object.name)}}, object.properties);
    for (const MapDoor& door : map.doors)
        for (const auto& [room, other] : {std::pair(door.from, door.to), std::pair(door.to, door.from)})
            if (map.rooms[room].floor == map.rooms[other].floor)
                add(0, room, door.box.intersected(map.rooms[room].box),
                    propertiesJson(overlaid(door.properties, {{"leads_to", other}})), door.own);
}

void annotateWithFields(const LdtkWork& work, std::vector<PendingLevel>& levels) {
    Json examples{{"mortar_room", 0},
                  {"mortar_name", ""},
                  {"mortar_kind", ""},
                  {"mortar_prefab", ""},
                  {"mortar_depth", 0},
                  {"mortar_gives", ""},
                  {"mortar_tags", ""},
                  {"mortar_prefab_tags", ""},
                  {"mortar_doors", Json::array()},
                  {"mortar_objects", Json::array()}};
    if (work.map.floors.size() > 1)
        examples["mortar_floor"] = 0;
    Json& declared = work.declared.json()["levelFields"];
    for (const Json& field : declared)
        examples.erase(field.at("identifier").get<std::string>());
    for (const Json& field : work.declared.fieldDefinitions(examples))
        declared.push_back(field);
    for (std::size_t id = 0; id < levels.size(); ++id) {
        const MapRoom& room = work.map.rooms[id];
        levels[id].fields.update({{"mortar_name", textOrNull(room.name)},
                                  {"mortar_kind", room.kind},
                                  {"mortar_objects", Json::array()}});
        work.properties.declare(declared, room.own);
        levels[id].fields.update(work.properties.valuesOf(declared, room.own));
        const Json properties = propertiesJson(room.properties);
        for (const auto& property : properties.items())
            levels[id].fields["mortar_" + property.key()] = property.value();
    }
    for (const MapObject& object : work.map.objects) {
        if (!object.layer.empty() || object.door != none)
            continue;
        Json about = withBox({{"type", object.type}, {"name", object.name}},
                             work.map.inPixels(object.box.moved(-work.map.rooms[object.room].box.origin())));
        about["properties"] = propertiesJson(object.properties);
        levels[object.room].fields["mortar_objects"].push_back(about.dump());
    }
    for (const MapDoor& door : work.map.doors) {
        for (const auto& [room, other] : {std::pair(door.from, door.to), std::pair(door.to, door.from)}) {
            const Rect box = work.map.rooms[room].box;
            Json about = withBox({{"leads_to", other}},
                                 work.map.inPixels(door.box.intersected(box).moved(-box.origin())));
            about.update(propertiesJson(overlaid(door.properties, door.own)));
            levels[room].fields["mortar_doors"].push_back(about.dump());
        }
    }
}

} // namespace mortar
