#include "libcore/project/recipe_writer.h"

#include "libcore/base/keywords.h"
#include "libcore/project/rule_file.h"
#include "libcore/project/source_file.h"
#include "libcore/recipe/built_in_recipes.h"
#include "libcore/recipe/template_file.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

Json roomSpecJson(const RoomSpec& room) {
    Json json{{"name", room.name}};
    if (room.size)
        json["size"] = {room.size->width, room.size->height};
    if (!room.templateName.empty())
        json["template"] = room.templateName;
    if (!room.pool.empty())
        json["pool"] = room.pool;
    if (!room.gives.empty())
        json["gives"] = room.gives;
    if (room.entrance != everySide)
        json["entrance"] = keywordsOf(room.entrance);
    if (room.at)
        json["at"] = {room.at->x, room.at->y};
    return json;
}

Json linkJson(const Recipe& recipe, const Link& link) {
    Json json{{"from", recipe.rooms[link.from].name}, {"to", recipe.rooms[link.to].name}};
    if (link.mostFillers > 0)
        json["fillers"] = {link.leastFillers, link.mostFillers};
    if (!link.lock.empty())
        json["lock"] = link.lock;
    return json;
}

} // namespace

Json recipeJson(const Recipe& recipe, const std::string& folder) {
    Json json = jsonResult("mortar-recipe");
    if (!recipe.name.empty())
        json["name"] = recipe.name;
    json["planner"] = keywordOf(recipe.planner);
    if (!recipe.usesPrefabs())
        json["chunk"] = {recipe.chunk.width, recipe.chunk.height};
    json["exit_tries"] = recipe.exitTries;
    json.update(recipe.usesPrefabs() ? prefabKeysJson(recipe, folder)
                                     : Json{{"feature_chance", recipe.featureChance}});
    if (recipe.usesPrefabs() || std::any_of(recipe.rooms.begin(), recipe.rooms.end(),
                                            [](const RoomSpec& room) { return !room.pool.empty(); }))
        json["version"] = 2;
    const Recipe& usual = defaultSettings();
    if (recipe.fillerSizes != usual.fillerSizes)
        for (const Size size : recipe.fillerSizes)
            json["filler_sizes"].push_back({size.width, size.height});
    if (!recipe.palettes.empty())
        json["palettes"] = recipe.palettes;
    if (!recipe.tileSets.empty())
        json["tilesets"] = recipe.tileSets;
    if (recipe.smallPatterns != usual.smallPatterns)
        json["bags"]["small"] = recipe.smallPatterns;
    if (recipe.largePatterns != usual.largePatterns)
        json["bags"]["large"] = recipe.largePatterns;
    for (const char* list : {"rooms", "links", "rules"})
        json[list] = Json::array();
    for (const RoomSpec& room : recipe.rooms)
        json["rooms"].push_back(roomSpecJson(room));
    for (const Link& link : recipe.links)
        json["links"].push_back(linkJson(recipe, link));
    for (const Rule& rule : recipe.rules)
        json["rules"].push_back(ruleJson(recipe, rule));
    json.update(drawingsJson(recipe.own));
    return json;
}

std::string printRecipe(const Recipe& recipe, const std::string& folder) {
    return printJson(recipeJson(recipe, folder));
}

} // namespace mortar
