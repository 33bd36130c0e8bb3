#include "libcore/io/ldtk/ldtk_fields.h"
#include "libcore/io/ldtk/ldtk_levels.h"
#include "libcore/model/level_contents.h"
#include "libcore/model/properties/property_file.h"

namespace mortar {
namespace {

/// The editor takes an entity's picture from a field, and each such field has one tileset.
std::string pictureField(const Json& tile, std::vector<int>& tilesets) {
    if (!includes(tilesets, tile["tilesetUid"].get<int>()))
        tilesets.push_back(tile["tilesetUid"]);
    const int place = positionOf(tilesets, tile["tilesetUid"].get<int>());
    return place == 0 ? "picture" : "picture_" + std::to_string(place + 1);
}

/// Declares an entity with a further field for each of the tilesets. Returns its position among the
/// definitions.
std::size_t declarePictured(const LdtkWork& work, const std::string& name, Json fields,
                            std::vector<int>& tilesets) {
    for (const int uid : std::vector(tilesets))
        fields
            .emplace_back(
                work.declared.fieldDefinition(pictureField({{"tilesetUid", uid}}, tilesets), "Tile"))
            .update({{"tilesetUid", uid}, {"editorDisplayMode", "EntityTile"}});
    work.declared.addEntity(name, work.map.kit.inPixels({1, 1}),
                            {{"renderMode", "Rectangle"},
                             {"tilesetId", nullptr},
                             {"tileRect", nullptr},
                             {"fieldDefs", std::move(fields)}});
    return work.declared.json()["entities"].size() - 1;
}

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
    return declarePictured(work, std::string(stairsType), std::move(fields), tilesets);
}

/// Each with its room, and with its place in that.
std::vector<MapObject> picturesOf(const Map& map, const std::vector<bool>& isNative) {
    std::vector<MapObject> found;
    for (int room = 0; room < std::ssize(map.rooms); ++room)
        for (const RoomLayer& layer : map.rooms[room].drawn->layers)
            for (const MapObject& object : layer.objects)
                if (isNative[room] && map.kit.layers[layer.layer].holdsDoorArt)
                    found.emplace_back(object).room = room;
    for (const MapObject& object : map.objects)
        if (object.tileset != none && object.door == none && object.layer.empty())
            found.emplace_back(object).at = object.at - Position::of(map.originOf(object.room));
    return found;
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

void addPictureEntities(const LdtkWork& work, std::vector<PendingLevel>& levels,
                        const std::vector<bool>& isNative) {
    std::vector<MapObject> pictures = picturesOf(work.map, isNative);
    std::erase_if(pictures, [&work](const MapObject& object) {
        return work.tileRectOf({object.tileset, object.tile}).is_null();
    });
    if (pictures.empty())
        return;
    std::vector<int> tilesets;
    for (const MapObject& object : pictures)
        pictureField(work.tileRectOf({object.tileset, object.tile}), tilesets);
    const std::size_t position = declarePictured(
        work, "picture", work.declared.fieldDefinitions({{"type", ""}, {"name", ""}}), tilesets);
    Json& definition = work.declared.json()["entities"][position];
    definition.update({{"resizableX", true}, {"resizableY", true}, {"allowOutOfBounds", true}});
    const int layer = work.declared.addLayer("pictures", "Entities", Json::object())["uid"];
    // LDtk lists layers from the top down.
    auto& layers = work.declared.json()["layers"].get_ref<Json::array_t&>();
    std::rotate(layers.begin(), layers.end() - 1, layers.end());

    for (int number = 0; const MapObject& object : pictures) {
        const Json tile = work.tileRectOf({object.tileset, object.tile});
        Json& entity = levels[object.room].layers[layer]["entityInstances"].emplace_back(
            newEntity(definition, {{"type", object.type},
                                   {"name", textOrNull(object.name)},
                                   {pictureField(tile, tilesets), tile}}));
        const Position corner = object.corner();
        work.place(entity, object.room, {static_cast<int>(corner.x), static_cast<int>(corner.y)}, object.size,
                   work.map.kit.tileSize);
        entity["iid"] = work.ids.of(phrase("picture %1", number++));
    }
}

} // namespace mortar
