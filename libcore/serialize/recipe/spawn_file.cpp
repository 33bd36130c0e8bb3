#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/recipe/recipe.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"

namespace mortar {

namespace {

bool hasLimits(const JsonField& field) {
    return field.findNumbers("min") || field.findNumbers("max");
}

SpawnEntry readSpawnEntry(const JsonField& field, Recipe& recipe) {
    field.allowOnly({"type", "weight", "cost", "depth", "tags", "min", "max", "properties"});
    SpawnEntry entry{.properties = readProperties(field, recipe.propertyTypes)};
    if (const auto type = field.find("type")) {
        entry.type = recipe.traits().hasOwnArt
                         ? type->name()
                         : type->nameAmong(namesIn(builtInObjectTypes(), recipe.own.objectTypes),
                                           Message::tr("there is no object type \"%1\". %2"));
        if (isEssential(entry.type))
            type->fail(
                Message::tr("a \"%1\" is placed by the recipe's rooms and keys, so no table can spawn one.")
                    .with(entry.type));
    }
    if (const auto weight = field.findNumbers("weight"))
        entry.weight = weight->number(0, limits::prefabWeight);
    if (const auto cost = field.findNumbers("cost"))
        entry.cost = cost->integer(0, limits::spawnCost);
    if (const auto depth = field.findNumbers("depth")) {
        depth->allowOnly({"min", "max"});
        entry.depth = readLimits(*depth);
    }
    if (const auto tags = field.find("tags"))
        entry.tags = readTags(*tags);
    if (hasLimits(field))
        entry.count = readLimits(field);
    return entry;
}

Json spawnEntryJson(const SpawnEntry& entry) {
    Json json = jsonObject({{"type", textOrNull(entry.type)}, {"weight", entry.weight}});
    if (entry.cost != SpawnEntry().cost)
        json["cost"] = entry.cost;
    if (entry.depth != Limits())
        json["depth"] = withLimits(Json::object(), entry.depth);
    setUnlessUsual(json, "tags", entry.tags);
    addProperties(json, entry.properties);
    return withLimits(std::move(json), entry.count);
}

} // namespace

void readSpawnTables(const JsonField& root, Recipe& recipe) {
    readEachNamed(root, "spawn_tables", limits::drawings,
                  [&recipe](const std::string& name, const JsonField& field) {
                      field.allowOnly({"budget", "marker", "entries"});
                      SpawnTable& table = recipe.spawnTables[name];
                      if (const auto budget = field.findNumbers("budget"))
                          table.budget = budget->integer(0, limits::spawnCost);
                      table.marker = field.nameOr("marker");
                      for (const JsonField& entry : field["entries"].items(limits::drawings))
                          table.entries.push_back(readSpawnEntry(entry, recipe));
                  });
}

Json spawnTablesJson(const SpawnTables& tables) {
    Json all = Json::object();
    for (const auto& [name, table] : tables) {
        Json& json = all[name];
        if (table.budget)
            json["budget"] = *table.budget;
        setUnlessUsual(json, "marker", table.marker);
        json["entries"] = Json::array();
        for (const SpawnEntry& entry : table.entries)
            json["entries"].push_back(spawnEntryJson(entry));
    }
    return all;
}

} // namespace mortar
