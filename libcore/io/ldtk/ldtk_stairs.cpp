#include "libcore/io/ldtk/ldtk_fields.h"
#include "libcore/io/ldtk/ldtk_levels.h"
#include "libcore/model/level_contents.h"
#include "libcore/model/property_file.h"

namespace mortar {
namespace {

/// The editor takes an entity's picture from a field, and each such field has one tileset.
std::string pictureField(const Json& tile, std::vector<int>& tilesets) {
    if (!includes(tilesets, tile["tilesetUid"].get<int>()))
        tilesets.push_back(tile["tilesetUid"]);
    const int place = positionOf(tilesets, tile["tilesetUid"].get<int>());
    return place == 0 ? "picture" : "picture_" + std::to_string(place + 1);
}

/// Returns its position among the definitions.
std::size_t declareStairs(const LdtkWork& work, std::vector<int>& tilesets) {
    const Map& map = work.map;
    Json fields = work.declared.fieldDefinitions(propertiesJson(overlaid(
        map.doorFields, {{"type", ""}, {"name", ""}, {"door", 0}, {"leads_to", 0}, {"to_floor", 0}})));
    fields.push_back(work.declared.fieldDefinition("other_end", "EntityRef"));
    for (const MapObject& end : map.objects) {
        if (end.door == none)
            continue;
        work.properties.declare(fields, map.doors[end.door].own);
        if (const Json tile = work.tileRectOf({end.tileset, end.tile}); !tile.is_null())
            pictureField(tile, tilesets);
    }
    for (const int uid : std::vector(tilesets))
        fields
            .emplace_back(
                work.declared.fieldDefinition(pictureField({{"tilesetUid", uid}}, tilesets), "Tile"))
            .update({{"tilesetUid", uid}, {"editorDisplayMode", "EntityTile"}});
    work.declared.addEntity(std::string(stairsType), map.kit.inPixels({1, 1}),
                            {{"renderMode", "Rectangle"},
                             {"tilesetId", nullptr},
                             {"tileRect", nullptr},
                             {"fieldDefs", std::move(fields)}});
    return work.declared.json()["entities"].size() - 1;
}

} // namespace

void addStairsEntities(const LdtkWork& work, int layer, const std::string& layerIdentifier,
                       std::vector<PendingLevel>& levels) {
    const Map& map = work.map;
    std::vector<int> tilesets;
    const std::size_t position = declareStairs(work, tilesets);
    const auto idOf = [&work](int door, int room) {
        return work.ids.of(phrase("stairs %1 in %2", door, room));
    };
    for (const MapObject& end : map.objects) {
        if (end.door == none)
            continue;
        const MapDoor& door = map.doors[end.door];
        const int other = door.from + door.to - end.room;
        const Json& definition = work.declared.json()["entities"][position];
        Json values = propertiesJson(end.properties);
        values.update({{"type", end.type}, {"name", end.name}});
        values["other_end"] = {{"entityIid", idOf(end.door, other)},
                               {"layerIid", work.ids.ofLayer(other, layerIdentifier)},
                               {"levelIid", work.ids.ofRoom(other)},
                               {"worldIid", work.ids.of("world")}};
        if (const Json tile = work.tileRectOf({end.tileset, end.tile}); !tile.is_null())
            values[pictureField(tile, tilesets)] = tile;
        values.update(work.properties.valuesOf(definition["fieldDefs"], door.own));
        Json& entity =
            levels[end.room].layers[layer]["entityInstances"].emplace_back(newEntity(definition, values));
        work.place(entity, end.room, map.inPixels(end.box).origin() - map.originOf(end.room), end.size,
                   map.kit.tileSize);
        entity["iid"] = idOf(end.door, end.room);
    }
}

} // namespace mortar
