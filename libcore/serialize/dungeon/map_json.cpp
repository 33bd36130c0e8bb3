#include "libcore/serialize/dungeon/map_json.h"

#include "libcore/base/json_printer.h"
#include "libcore/model/property_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mortar {
namespace {

class DrawnRoomWriter {
public:
    DrawnRoomWriter(const RoomKit& kit, const ImageNamer& nameImage) : kit_(kit), nameImage_(nameImage) {}

    Json contentOf(const RoomLayer& layer) {
        std::string rows;
        for (const PlacedTile& placed : layer.tiles) {
            const Cutout cutout = kit_.tilesets[placed.tileset]->cutoutOf(placed.tile);
            if (cutout.image)
                rows += fmt::format("{}\n[{},{},{},{},{},{},{},{},{}]", rows.empty() ? "" : ",", placed.box.x,
                                    placed.box.y, sheetOf(cutout), cutout.box.x, cutout.box.y,
                                    cutout.box.width, cutout.box.height, placed.flips.bits(),
                                    static_cast<double>(placed.opacity) / PlacedTile::opaque);
        }
        Json json{{"tiles", printedList(rows)}};
        if (!layer.values.cells().empty())
            json["values"] = numberRows(layer.values.size(), [&layer](Point p) { return layer.values[p]; });
        return json;
    }

    Json objectOf(const MapObject& object) {
        Json json = withBox({{"type", object.type}, {"name", textOrNull(object.name)}, {"room", object.room}},
                            object.box);
        const Position corner = object.corner();
        json.update({{"layer", object.layer},
                     {"id", object.id},
                     {"properties", propertiesJson(object.properties)},
                     {"shape", keywordOf(object.shape)},
                     {"pixels", {corner.x, corner.y, object.size.x, object.size.y}},
                     {"rotation", object.rotation}});
        for (const Position point : object.points)
            json["points"].push_back({point.x, point.y});
        if (const Cutout cutout =
                object.tileset == none ? Cutout() : kit_.tilesets[object.tileset]->cutoutOf(object.tile);
            cutout.image)
            json["tile"] = {sheetOf(cutout),  cutout.box.x,      cutout.box.y,
                            cutout.box.width, cutout.box.height, object.flips.bits()};
        return json;
    }

    Json sheets = Json::array();

private:
    std::size_t sheetOf(const Cutout& cutout) {
        const auto known = places_.try_emplace(cutout.image.get(), sheets.size());
        if (known.second)
            sheets.push_back(nameImage_(*cutout.image));
        return known.first->second;
    }

    const RoomKit& kit_;
    const ImageNamer& nameImage_;
    std::map<const MapImage*, std::size_t> places_;
};

/// Room by room, so that the file's size follows the rooms and not the empty space between them.
void addCells(Json& dungeon, const Map& map, const ImageNamer& nameImage) {
    const MapTileset& sheet = *map.kit.tilesets[0];
    dungeon["sheet"] = nameImage(*sheet.image);
    dungeon["sheet_columns"] = sheet.columns;
    for (std::size_t index = 0; index < map.objects.size(); ++index) {
        const MapObject& object = map.objects[index];
        const Point first =
            map.kit.tileOf(map.kit.tilesets[object.tileset]->cutoutOf(object.tile).box.origin());
        dungeon["objects"][index]["tile"] = first.y * sheet.columns + first.x;
    }
    for (std::size_t layer = 0; layer < map.cells.size(); ++layer) {
        Json rooms = Json::array();
        for (const MapRoom& room : map.rooms)
            rooms.push_back(numberRows(room.box.size(),
                                       [&](Point p) { return map.cells[layer][p + room.box.origin()]; }));
        dungeon["layers"].push_back({{"name", map.kit.layers[layer].name}, {"rooms", std::move(rooms)}});
    }
}

void addDrawnRooms(Json& dungeon, const Map& map, const ImageNamer& nameImage) {
    for (Json& object : dungeon["objects"])
        object.emplace("properties", Json::object());
    DrawnRoomWriter writer(map.kit, nameImage);
    Json layers = Json::array();
    for (const MapLayer& layer : map.kit.layers)
        layers.push_back({{"name", layer.name},
                          {"visible", layer.visible},
                          {"opacity", layer.opacity},
                          {"grid", layer.grid},
                          {"rooms", std::vector<Json>(map.rooms.size())}});
    for (int id = 0; id < std::ssize(map.rooms); ++id) {
        const MapRoom& room = map.rooms[id];
        for (const RoomLayer& layer : room.drawn->layers)
            layers[layer.layer]["rooms"][id] = writer.contentOf(layer);
        for (const MapObject& object : map.drawnObjectsOf(id))
            dungeon["objects"].push_back(writer.objectOf(object));
        (dungeon["rooms"][id]["properties"] = propertiesJson(room.drawn->properties))
            .update(propertiesJson(room.own));
    }
    dungeon["sheets"] = std::move(writer.sheets);
    dungeon["layers"] = std::move(layers);
}

} // namespace

void addArt(Json& dungeon, const Map& map, const ImageNamer& nameImage) {
    dungeon["tile_size"] = map.kit.tileSize;
    // The format has a compact form for tiles that all lie on the grid.
    (map.cells.empty() ? addDrawnRooms : addCells)(dungeon, map, nameImage);
}

} // namespace mortar
