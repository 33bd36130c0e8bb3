#include "libcore/model/map/tile_types.h"

#include "libcore/base/json/json_members.h"
#include "libcore/model/properties/property_file.h"

namespace mortar {

TileTypes::TileTypes(const Map& map) {
    std::set<Sprite> used;
    const auto note = [&](Sprite sprite) {
        const MapTileset& tileset = *map.kit.tilesets[sprite.tileset];
        if ((!tileset.properties.empty() || tileset.tiles.contains(sprite.tile)) &&
            tileset.cutoutOf(sprite.tile).image)
            used.insert(sprite);
    };
    std::set<const DrawnRoom*> seen;
    for (const MapRoom& room : map.rooms) {
        if (!seen.insert(room.drawn.get()).second)
            continue;
        for (const RoomLayer& layer : room.drawn->layers) {
            for (const PlacedTile& placed : layer.tiles)
                note({placed.tileset, placed.tile});
            for (const MapObject& object : layer.objects)
                if (object.tileset != none)
                    note({object.tileset, object.tile});
        }
    }
    // The map may not be dressed yet, and a sheet of Mortar's has data only for its animated tiles.
    for (int tileset = 0; tileset < std::ssize(map.kit.tilesets) && !map.cells.empty(); ++tileset)
        for (const auto& tile : map.kit.tilesets[tileset]->tiles)
            used.insert(used.end(), {tileset, tile.first});
    for (const MapObject& object : map.objects)
        if (object.tileset != none)
            note({object.tileset, object.tile});
    all.assign(used.begin(), used.end());
}

int TileTypes::numberOf(Sprite tile) const {
    const auto found = std::ranges::lower_bound(all, tile);
    return found != all.end() && *found == tile ? static_cast<int>(found - all.begin()) : none;
}

TileData allDataOf(const MapTileset& tileset, TileId tile) {
    TileData data = tileset.tiles.contains(tile) ? tileset.tiles.at(tile) : TileData();
    data.properties = overlaid(tileset.properties, data.properties);
    return data;
}

Json outlineJson(const MapObject& object) {
    const Position corner = object.corner();
    Json json = jsonObject({{"shape", keywordOf(object.shape)},
                            {"pixels", {corner.x, corner.y, object.size.x, object.size.y}},
                            {"rotation", object.rotation}});
    for (const Position point : object.points)
        json["points"].push_back({point.x, point.y});
    return json;
}

Json tileDataJson(const TileData& data, std::string_view folder) {
    Json json = jsonObject({{"type", data.type},
                            {"properties", propertiesJson(data.properties, folder)},
                            {"shapes", Json::array()},
                            {"frames", Json::array()}});
    for (const MapObject& shape : data.shapes)
        json["shapes"]
            .emplace_back(jsonObject({{"type", shape.type},
                                      {"name", shape.name},
                                      {"properties", propertiesJson(shape.properties, folder)}}))
            .update(outlineJson(shape));
    for (const AnimationFrame& frame : data.frames)
        json["frames"].push_back(jsonObject({{"id", frame.tile}, {"milliseconds", frame.milliseconds}}));
    return json;
}

} // namespace mortar
