#include "libcore/recipe/built_in_recipes.h"

#include "libcore/base/resources.h"
#include "libcore/rooms/chunks/template_file.h"

namespace mortar {
namespace {

JsonField templateFile(const std::string& path) {
    return JsonField::parse(templateResource(path), path);
}

} // namespace

const TemplateLibrary& builtInTemplates() {
    static const TemplateLibrary library = [] {
        TemplateLibrary read;
        read.objectTypes = readNamed(templateFile("templates/objects.json"), readObjectType);
        const auto readDrawing = [terms = DrawingTerms{namesIn(read.objectTypes)}](const JsonField& field) {
            PropertyTypes noProperties;
            return readTemplate(field, terms, noProperties);
        };
        read.templates = readNamed(templateFile("templates/rooms.json"), readDrawing);
        for (const auto& bag : templateFile("templates/patterns.json").members())
            read.patterns.merge(readNamed(bag.second, readDrawing));
        const JsonField features = templateFile("templates/features.json");
        read.water = readEach(features["water"], readDrawing);
        read.coins = readEach(features["coins"], readDrawing);
        return read;
    }();
    return library;
}

TemplateLibrary libraryOf(const Recipe& recipe) {
    TemplateLibrary library = builtInTemplates();
    for (const auto kind : {&Drawings::templates, &Drawings::patterns})
        for (const auto& own : recipe.own.*kind)
            (library.*kind)[own.first] = own.second;
    for (const auto& own : recipe.own.objectTypes)
        library.objectTypes[own.first] = own.second;
    library.tiles = recipe.own.tiles;
    return library;
}

const Recipe& defaultSettings() {
    static const Recipe settings = [] {
        Recipe read;
        const JsonField bags = templateFile("templates/patterns.json");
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

const ObjectType* findObjectType(const Recipe& recipe, const std::string& name) {
    const bool takesBuiltIn =
        !recipe.own.objectTypes.contains(name) && (!recipe.usesPrefabs() || isEssential(name));
    const auto& types = takesBuiltIn ? builtInTemplates().objectTypes : recipe.own.objectTypes;
    const auto found = types.find(name);
    return found == types.end() ? nullptr : &found->second;
}

} // namespace mortar
