#include "libcore/serialize/recipe/graph_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"

#include <charconv>

namespace mortar {
namespace {

int readFloorNumber(const std::string& key, const JsonField& field) {
    const std::string typed = trimmed(key);
    const std::string_view digits = std::string_view(typed).substr(typed.starts_with('+') ? 1 : 0);
    int number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc() || end != digits.data() + digits.size() || number <= -limits::floors ||
        number >= limits::floors)
        field.fail(Message::tr("a floor is named by its number, from %1 to %2. The start is on floor 0, and "
                               "the one below it is -1.")
                       .with(1 - limits::floors, limits::floors - 1));
    return number;
}

FloorSpec readFloorSpec(const JsonField& field, const Recipe& recipe) {
    field.allowOnly({"name", "palettes", "tilesets", "filler_pool", "box"});
    refuseWithSources(recipe, field, {"palettes", "tilesets"});
    FloorSpec spec{field.nameOr("name")};
    for (const JsonField& name : field.itemsOf("palettes"))
        spec.palettes.push_back(name.name());
    for (const JsonField& name : field.itemsOf("tilesets"))
        spec.tileSets.push_back(name.name());
    if (const auto pool = field.find("filler_pool")) {
        if (recipe.sources.empty())
            pool->fail(Message::tr("this is for prefabs, and the recipe has no \"sources\"."));
        spec.fillerPool = readTags(*pool);
    }
    if (const auto box = field.find("box"))
        spec.box = box->pair({1, 1}, anyBox);
    return spec;
}

} // namespace

void readFloors(const JsonField& root, Recipe& recipe) {
    for (const auto& [key, field] : root.membersOf("floors"))
        if (const int number = readFloorNumber(key, field);
            !recipe.floors.emplace(number, readFloorSpec(field, recipe)).second)
            field.fail(Message::tr("floor %1 is described twice.").with(number));
}

void addFloors(Json& root, const FloorSpecs& floors) {
    for (const auto& [number, spec] : floors) {
        Json& json = root["floors"][std::to_string(number)] = Json::object();
        setUnlessUsual(json, "name", spec.name);
        setUnlessUsual(json, "palettes", spec.palettes);
        setUnlessUsual(json, "tilesets", spec.tileSets);
        setUnlessUsual(json, "filler_pool", spec.fillerPool);
        if (spec.box)
            json["box"] = {spec.box->width, spec.box->height};
    }
}

} // namespace mortar
