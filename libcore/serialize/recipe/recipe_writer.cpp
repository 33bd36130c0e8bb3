#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/recipe/recipe.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/grammar_file.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"

namespace mortar {
namespace {

Json progressionJson(const Recipe& recipe) {
    Json json = Json::object();
    setUnlessUsual(json, "soft_locks", keywordOf(recipe.softLocks), keywordOf(SoftLocks::Refuse));
    if (recipe.centredDoors && recipe.sources.empty())
        json["centered_doors"] = true;
    setUnlessUsual(json, "walkable", recipe.isWalkable, true);
    if (recipe.movement != Movement())
        json["movement"] = movementJson(recipe.movement);
    if (!recipe.propertyTypes.empty())
        json["property_types"] = propertyTypesJson(recipe.propertyTypes);
    return json;
}

} // namespace

Json evaluatedJson(const Recipe& recipe, const std::string& folder) {
    Json json = jsonResult("mortar-recipe", newestVersion);
    setUnlessUsual(json, "name", recipe.name);
    addParameters(json, recipe.parameters);
    json["planner"] = keywordOf(recipe.planner);
    if (recipe.sources.empty())
        json["chunk"] = {recipe.chunk.width, recipe.chunk.height};
    json["exit_tries"] = recipe.exitTries;
    setUnlessUsual(json, "spread", keywordOf(recipe.spread), keywordOf(Spread::Natural));
    if (recipe.box)
        json["box"] = {recipe.box->width, recipe.box->height};
    json.update(!recipe.sources.empty() ? prefabKeysJson(recipe, folder)
                                        : jsonObject({{"feature_chance", recipe.featureChance}}));
    json.update(progressionJson(recipe));
    const Recipe& usual = defaultSettings();
    if (recipe.fillerSizes != usual.fillerSizes)
        for (const Size size : recipe.fillerSizes)
            json["filler_sizes"].push_back({size.width, size.height});
    if (!recipe.shapes.empty())
        json["shapes"] = keywordsOf(recipe.shapes);
    setUnlessUsual(json, "palettes", recipe.palettes);
    setUnlessUsual(json, "tilesets", recipe.tileSets);
    if (recipe.smallPatterns != usual.smallPatterns)
        json["bags"]["small"] = recipe.smallPatterns;
    if (recipe.largePatterns != usual.largePatterns)
        json["bags"]["large"] = recipe.largePatterns;
    addFloors(json, recipe.floors);
    addGraph(json, recipe);
    addGrammar(json, recipe);
    json["rules"] = Json::array();
    for (const Rule& rule : recipe.rules)
        json["rules"].push_back(ruleJson(recipe, rule));
    if (!recipe.spawnTables.empty())
        json["spawn_tables"] = spawnTablesJson(recipe.spawnTables);
    json.update(drawingsJson(recipe.own));
    return json;
}

Json recipeJson(const Recipe& recipe, const std::string& folder) {
    return recipe.curves.written ? jsonWithCurves(recipe, folder) : evaluatedJson(recipe, folder);
}

std::string printRecipe(const Recipe& recipe, const std::string& folder) {
    return printJson(recipeJson(recipe, folder));
}

} // namespace mortar
