#include "libcore/recipe/recipe.h"

#include "libcore/base/json_field.h"
#include "libcore/base/resources.h"

namespace mortar {

Recipe::Recipe() = default;
Recipe::Recipe(const Recipe& other) = default;
Recipe::Recipe(Recipe&& other) noexcept = default;
Recipe& Recipe::operator=(const Recipe& other) = default;
Recipe& Recipe::operator=(Recipe&& other) noexcept = default;
Recipe::~Recipe() = default;
bool Recipe::operator==(const Recipe& other) const = default;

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
