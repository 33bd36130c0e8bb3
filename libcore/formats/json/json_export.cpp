#include "libcore/art/looks.h"
#include "libcore/art/map_picture.h"
#include "libcore/files/text.h"
#include "libcore/formats/exporters.h"
#include "libcore/project/art_file.h"
#include "libcore/project/dungeon_file.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// Room by room, so that the file's size follows the rooms and not the empty space between them.
Json layersJson(const Dungeon& dungeon, const TileSet& set) {
    Json layers = Json::array();
    for (std::size_t layer = 0; layer < layerNames.size(); ++layer) {
        Json rooms = Json::array();
        for (const Room& room : dungeon.plan().rooms) {
            std::vector<TileId> ids;
            forEachPoint(room.box.scaled(dungeon.recipe.chunk),
                         [&](Point p) { ids.push_back(tilesAt(dungeon.map.tiles, set, p)[layer]); });
            rooms.push_back(ids);
        }
        layers.push_back({{"name", layerNames[layer]}, {"rooms", std::move(rooms)}});
    }
    return layers;
}

Json sourceJson(const std::string& source) {
    return source.empty() ? Json() : Json(source);
}

} // namespace

std::vector<OutputFile> exportJson(const ExportRequest& request) {
    const Dungeon& dungeon = request.dungeon;
    const Look& look = request.look;
    const OutputFile sheet = sheetBeside(request.path, look);
    const TileSet& set = *look.tileSet;
    Json json = storedDungeonJson(dungeon, {look.palette.name, set.name});
    json["palette_source"] = sourceJson(look.palette.source);
    json["tileset_source"] = sourceJson(set.source);
    json["tile_size"] = set.tileSize;
    json["sheet"] = QFileInfo(sheet.path).fileName().toStdString();
    json["sheet_columns"] = set.columns();
    for (Json& object : json["objects"]) {
        const Rect sprite = set.spriteOf(object["type"]);
        object["tile"] = sprite.y * set.columns() + sprite.x;
    }
    json["layers"] = layersJson(dungeon, set);
    if (const Art art = artOfLook(look, request.art); art != Art())
        json["art"] = artJson(art);
    return {{request.path, toBytes(printJson(json))}, sheet};
}

} // namespace mortar
