#include "libcore/recipe/built_in_recipes.h"

#include "libcore/base/json_field.h"
#include "libcore/base/resources.h"

namespace mortar {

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
