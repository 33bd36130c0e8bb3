#include "libcore/io/recipe_writer.h"

#include "libcore/io/keywords.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

template <typename Enum>
Json keywordsJson(EnumSet<Enum> set) {
    Json words = Json::array();
    for (const Enum member : membersOf(set))
        words.push_back(keywordOf(member));
    return words;
}

Json roomSpecJson(const RoomSpec& room) {
    Json json{{"name", room.name}};
    if (room.size)
        json["size"] = {room.size->width, room.size->height};
    if (!room.templateName.empty())
        json["template"] = room.templateName;
    if (!room.gives.empty())
        json["gives"] = room.gives;
    if (room.entrance != everySide)
        json["entrance"] = keywordsJson(room.entrance);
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

void addRuleKeys(Json& json, const Recipe& /*recipe*/, const CountRule& rule) {
    json["of"] = keywordsJson(rule.of);
    if (rule.limits.min)
        json["min"] = *rule.limits.min;
    if (rule.limits.max)
        json["max"] = *rule.limits.max;
}

void addRuleKeys(Json& json, const Recipe& recipe, const EntranceSideRule& rule) {
    json["room"] = recipe.rooms[rule.room].name;
    json["forbid"] = keywordsJson(rule.forbid);
}

Json ruleJson(const Recipe& recipe, const Rule& rule) {
    Json json{{"id", rule.id}, {"type", ruleTypeKeywords[rule.test.index()]}};
    std::visit([&](const auto& test) { addRuleKeys(json, recipe, test); }, rule.test);
    if (!rule.enabled)
        json["enabled"] = false;
    return json;
}

} // namespace

Json recipeJson(const Recipe& recipe) {
    Json json = jsonResult("mortar-recipe");
    if (!recipe.name.empty())
        json["name"] = recipe.name;
    json["planner"] = "restart";
    json["chunk"] = {recipe.chunk.width, recipe.chunk.height};
    json["exit_tries"] = recipe.exitTries;
    json["feature_chance"] = recipe.featureChance;
    for (const char* list : {"rooms", "links", "rules"})
        json[list] = Json::array();
    for (const RoomSpec& room : recipe.rooms)
        json["rooms"].push_back(roomSpecJson(room));
    for (const Link& link : recipe.links)
        json["links"].push_back(linkJson(recipe, link));
    for (const Rule& rule : recipe.rules)
        json["rules"].push_back(ruleJson(recipe, rule));
    return json;
}

QByteArray printRecipe(const Recipe& recipe) {
    return printJson(recipeJson(recipe));
}

} // namespace mortar
