#include "libcore/recipe/recipe.h"

#include "libcore/base/json/json_field.h"
#include "libcore/base/resources.h"

namespace mortar {

Recipe::Recipe() = default;
Recipe::Recipe(const Recipe& other) = default;
Recipe::Recipe(Recipe&& other) noexcept = default;
Recipe& Recipe::operator=(const Recipe& other) = default;
Recipe& Recipe::operator=(Recipe&& other) noexcept = default;
Recipe::~Recipe() = default;
bool Recipe::operator==(const Recipe& other) const = default;

bool Recipe::grows() const {
    return !branches.empty() ||
           std::ranges::any_of(links, [](const Link& link) { return !link.via.empty() || link.chance < 1; });
}

bool Recipe::mayHaveStairs() const {
    return hasStairs() ||
           std::ranges::any_of(parts, [](const auto& part) { return part.second.hasStairs(); }) ||
           std::ranges::any_of(branches, [](const Branch& branch) { return branch.link.rise != 0; });
}

void attach(const Recipe& recipe, Layout& layout) {
    layout.graph = std::make_shared<const LevelGraph>(recipe);
    layout.maker = makeRoomMaker(recipe);
}

TemplateSet templatesOf(const Recipe& recipe) {
    return makeRoomMaker(recipe)->templatesFor(recipe, {});
}

Expansion expand(const Recipe& whole, const Variant& variant) {
    Expansion part{whole};
    Recipe& recipe = part.recipe;
    recipe.rooms.clear();
    recipe.links.clear();
    recipe.rules.clear();
    recipe.keys.clear();
    std::vector<int> places(whole.rooms.size(), none);
    for (int spec = 0; spec < std::ssize(whole.rooms); ++spec) {
        if (!variant.has(spec))
            continue;
        places[part.specs.emplace_back(spec)] = sizeOf(recipe.rooms);
        recipe.rooms.emplace_back(whole.rooms[spec]).chance = 1;
        recipe.rooms.back().group.clear();
    }
    for (int index = 0; index < std::ssize(whole.links); ++index) {
        if (!variant.has(whole.links[index]))
            continue;
        Link& link = recipe.links.emplace_back(whole.links[part.links.emplace_back(index)]);
        link.from = places[link.from];
        link.to = places[link.to];
    }
    return part;
}

Recipe withoutChance(const Recipe& whole, const Variant& variant) {
    Expansion plain = expand(whole, variant);
    std::vector<int> places(whole.rooms.size(), none);
    for (int spec = 0; spec < std::ssize(plain.specs); ++spec) {
        places[plain.specs[spec]] = spec;
        plain.recipe.rooms[spec].gives = keysOf(whole, variant, plain.specs[spec]);
    }
    plain.recipe.rules = renumbered(whole.rules, places);
    for (const std::string& key : keyNames(plain.recipe))
        if (whole.keys.contains(key))
            (plain.recipe.keys[key] = whole.keys.at(key)).in.clear();
    return std::move(plain.recipe);
}

std::vector<Rule> renumbered(std::vector<Rule> rules, std::span<const int> places) {
    for (Rule& rule : rules) {
        for (RuleValue& value : rule.values) {
            if (auto* room = std::get_if<RoomReference>(&value)) {
                rule.enabled = rule.enabled && places[room->spec] != none;
                room->spec = std::max(0, places[room->spec]);
            }
        }
    }
    return rules;
}

Recipe withoutParameters(Recipe recipe) {
    recipe.parameters.clear();
    recipe.curves = {};
    return recipe;
}

Properties parameterValuesOf(const Recipe& recipe) {
    Properties values;
    for (const auto& [name, parameter] : recipe.parameters)
        values.push_back({name, parameter.propertyOf(parameter.value)});
    return values;
}

const Recipe& defaultSettings() {
    static const Recipe settings = [] {
        Recipe read;
        const JsonField bags = JsonField::parse(templateResource("templates/patterns.json"), "patterns.json");
        for (const auto& pattern : bags["small"].members())
            read.smallPatterns.push_back(pattern.first);
        for (const auto& pattern : bags["large"].members())
            read.largePatterns.push_back(pattern.first);
        return read;
    }();
    return settings;
}

Names builtInRecipeNames() {
    return resourcesIn("recipes");
}

} // namespace mortar
