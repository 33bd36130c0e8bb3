#include "libcore/base/json_printer.h"
#include "libcore/model/property_file.h"
#include "libcore/recipe/recipe.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

Json roomSpecJson(const RoomSpec& room) {
    Json json{{"name", room.name}};
    if (room.size)
        json["size"] = {room.size->width, room.size->height};
    setUnlessUsual(json, "template", room.templateName);
    setUnlessUsual(json, "pool", room.pool);
    if (!room.gives.empty())
        json["gives"] = keyNamesJson(room.gives);
    if (room.chance < 1)
        json["chance"] = room.chance;
    setUnlessUsual(json, "one_of", room.group);
    setUnlessUsual(json, "tags", room.tags);
    addProperties(json, room.properties);
    if (room.entrance != everySide)
        json["entrance"] = keywordsOf(room.entrance);
    if (room.at)
        json["at"] = {room.at->x, room.at->y};
    return json;
}

Json linkJson(const Recipe& recipe, const Link& link) {
    Json json{{"from", recipe.rooms[link.from].name}, {"to", recipe.rooms[link.to].name}};
    if (link.mostFillers > 0 || !link.gate.ability.empty())
        json["fillers"] = {link.leastFillers, link.mostFillers};
    if (!link.gate.lock.empty())
        json["lock"] = keyNamesJson(link.gate.lock);
    setUnlessUsual(json, "gate", link.gate.ability);
    setUnlessUsual(json, "way", keywordOf(link.gate.way), keywordOf(Way::Both));
    setUnlessUsual(json, "door", link.gate.label);
    addProperties(json, link.gate.properties);
    return json;
}

Json progressionJson(const Recipe& recipe) {
    Json json = Json::object();
    for (const auto& [name, key] : recipe.keys) {
        json["keys"][name] = {{"spent", key.spent}};
        if (key.taken != Taken::PickedUp)
            json["keys"][name]["taken"] = keywordOf(key.taken);
        for (const int room : key.in)
            json["keys"][name]["in"].push_back(recipe.rooms[room].name);
    }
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

Json recipeJson(const Recipe& recipe, const std::string& folder) {
    Json json = jsonResult("mortar-recipe", newestVersion);
    setUnlessUsual(json, "name", recipe.name);
    json["planner"] = keywordOf(recipe.planner);
    if (recipe.sources.empty())
        json["chunk"] = {recipe.chunk.width, recipe.chunk.height};
    json["exit_tries"] = recipe.exitTries;
    setUnlessUsual(json, "spread", keywordOf(recipe.spread), keywordOf(Spread::Natural));
    if (recipe.box)
        json["box"] = {recipe.box->width, recipe.box->height};
    json.update(!recipe.sources.empty() ? prefabKeysJson(recipe, folder)
                                        : Json{{"feature_chance", recipe.featureChance}});
    json.update(progressionJson(recipe));
    const Recipe& usual = defaultSettings();
    if (recipe.fillerSizes != usual.fillerSizes)
        for (const Size size : recipe.fillerSizes)
            json["filler_sizes"].push_back({size.width, size.height});
    setUnlessUsual(json, "palettes", recipe.palettes);
    setUnlessUsual(json, "tilesets", recipe.tileSets);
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
    if (!recipe.spawnTables.empty())
        json["spawn_tables"] = spawnTablesJson(recipe.spawnTables);
    json.update(drawingsJson(recipe.own));
    return json;
}

std::string printRecipe(const Recipe& recipe, const std::string& folder) {
    return printJson(recipeJson(recipe, folder));
}

} // namespace mortar
