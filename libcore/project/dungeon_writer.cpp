#include "libcore/plan/plan_json.h"
#include "libcore/project/dungeon_file.h"
#include "libcore/project/recipe_writer.h"
#include "libcore/recipe/template_file.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

Json rejectedJson(const Dungeon& dungeon) {
    Json rejected = Json::array();
    auto number = dungeon.attempt.number - std::ssize(dungeon.rejectedBefore);
    for (const Outcome reason : dungeon.rejectedBefore)
        rejected.push_back({{"attempt", number++}, {"rule", reason.id(dungeon.recipe)}});
    return rejected;
}

Json objectsJson(const Furnishing& map) {
    Json objects = Json::array();
    for (const MapObject& object : map.objects)
        objects.push_back(withBox({{"type", object.type},
                                   {"name", object.name.empty() ? Json() : Json(object.name)},
                                   {"room", object.room}},
                                  object.box));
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

} // namespace

Json storedDungeonJson(const Dungeon& dungeon, const LookChoice& look) {
    const Recipe& recipe = dungeon.recipe;
    Json json = jsonResult("mortar-dungeon");
    json["seed"] = dungeon.attempt.seed;
    json["attempt"] = dungeon.attempt.number;
    json["recipe"] = recipe.name;
    json["generator"] = dungeon.generator;
    json["rejected"] = rejectedJson(dungeon);
    json["palette"] = look.palette;
    json["tileset"] = look.tileSet;
    json["chunk"] = {{"width", recipe.chunk.width}, {"height", recipe.chunk.height}};
    json["rooms"] = roomsJson(recipe, dungeon.plan());
    json["doors"] = doorsJson(recipe, dungeon.plan());
    json["critical_path"] = dungeon.connectivity.value().criticalPath;
    json["objects"] = objectsJson(dungeon.map);
    json["legend"] = legendJson();
    json["map"] = tileRowsJson(dungeon.map.tiles);
    json["recipe_file"] = recipeJson(recipe);
    return json;
}

} // namespace mortar
