#include "libcore/io/export/exporters.h"

#include "libcore/furnish/map_picture.h"
#include "libcore/io/export/plan_json.h"
#include "libcore/io/generation.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

Json rejectedJson(const Dungeon& dungeon) {
    const std::vector<Outcome> reasons = rejectedBefore(dungeon);
    Json rejected = Json::array();
    auto number = dungeon.attempt.number - std::ssize(reasons);
    for (const Outcome reason : reasons)
        rejected.push_back({{"attempt", number++}, {"rule", reason.id(dungeon.recipe)}});
    return rejected;
}

Json objectsJson(const Furnishing& map, const TileSet& set) {
    Json objects = Json::array();
    for (const MapObject& object : map.objects) {
        Json entry = withBox({{"type", object.type},
                              {"name", object.name.empty() ? Json() : Json(object.name)},
                              {"room", object.room}},
                             object.box);
        const Rect sprite = set.sprites.at(object.type);
        entry["tile"] = sprite.y * set.columns() + sprite.x;
        objects.push_back(std::move(entry));
    }
    return objects;
}

Json legendJson() {
    Json legend;
    for (const TileTraits& tile : tileTraits)
        legend[std::string(1, tile.sign)] = {{"name", tile.name},
                                             {"passable", tile.footing != Footing::Solid},
                                             {"hazard", tile.footing == Footing::Hazard}};
    return legend;
}

Json mapJson(const TileMap& tiles) {
    Json rows = Json::array();
    for (int y = 0; y < tiles.height(); ++y) {
        std::string signs;
        for (const Tile tile : tiles.row(y))
            signs += traitsOf(tile).sign;
        rows.push_back(std::move(signs));
    }
    return rows;
}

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

} // namespace

std::vector<OutputFile> exportJson(const Dungeon& dungeon, const Look& look, const QString& path) {
    const Recipe& recipe = dungeon.recipe;
    const TileSet& set = *look.tileSet;
    Json result = jsonResult("mortar-dungeon");
    result["seed"] = dungeon.attempt.seed;
    result["attempt"] = dungeon.attempt.number;
    result["recipe"] = recipe.name;
    result["generator"] = MORTAR_VERSION;
    result["rejected"] = rejectedJson(dungeon);
    result["palette"] = look.palette.name;
    result["tileset"] = set.name;
    result["tile_size"] = set.tileSize;
    result["sheet_columns"] = set.columns();
    result["chunk"] = {{"width", recipe.chunk.width}, {"height", recipe.chunk.height}};
    result["rooms"] = roomsJson(recipe, dungeon.plan());
    result["doors"] = doorsJson(recipe, dungeon.plan());
    result["critical_path"] = dungeon.connectivity.value().criticalPath;
    result["objects"] = objectsJson(dungeon.map, set);
    result["legend"] = legendJson();
    result["map"] = mapJson(dungeon.map.tiles);
    result["layers"] = layersJson(dungeon, set);
    return {{path, printJson(result)}};
}

} // namespace mortar
