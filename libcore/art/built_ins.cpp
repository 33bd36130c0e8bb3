#include "libcore/art/built_ins.h"

#include "libcore/base/json_field.h"
#include "libcore/base/limits.h"
#include "libcore/base/names.h"
#include "libcore/formats/png/png.h"
#include "libcore/pixel/fill/fill_settings.h"
#include "libcore/recipe/template_file.h"

#include <QDir>

#include <climits>

namespace mortar {
namespace {

template <typename Read>
auto readEach(const JsonField& list, const Read& read) {
    std::vector<decltype(read(list))> values;
    for (const JsonField& item : list.items())
        values.push_back(read(item));
    return values;
}

template <typename Read>
auto readNamed(const JsonField& object, const Read& read) {
    std::map<std::string, decltype(read(object))> values;
    for (const auto& entry : object.members())
        values.emplace(entry.first, read(entry.second));
    return values;
}

std::vector<int> readNumbers(const JsonField& list) {
    return readEach(list, [](const JsonField& item) { return item.integer(0, INT_MAX); });
}

NamedPalette readPalette(const JsonField& field) {
    NamedPalette palette{field["name"].text(), {Colour{}}};
    for (const Ramp& ramp : ramps::all)
        for (int step = 0; step < ramp.count; ++step)
            palette.colours.push_back(parseColour(field[ramp.name].items().at(step).text()).value());
    return palette;
}

SpriteSheet readSpriteSheet() {
    const JsonField index = JsonField::load(":/art/sprites.json");
    SpriteSheet sprites{.floorDecals = readNumbers(index["floor_decals"]),
                        .wallDecals = readNumbers(index["wall_decals"])};
    sprites.drawn.tileSize = index["tile_size"].integer(1, limits::imageSide);
    sprites.drawn.sheet = loadPng(":/art/sprites.png").pixels;
    sprites.drawn.sprites = readNamed(index["sprites"], [](const JsonField& field) {
        const std::vector<int> box = readNumbers(field);
        return Rect{box.at(0), box.at(1), box.at(2), box.at(3)};
    });
    for (std::size_t tile = 0; tile < tileTraits.size(); ++tile)
        if (const auto role = index["roles"].find(tileTraits[tile].name))
            sprites.drawn.roles[tile] = readNumbers(*role);
    return sprites;
}

StoneStyle readStoneStyle(const JsonField& field) {
    const auto sizes = [&field](std::string_view key) {
        const Size range = field[key].pair({smallestStone, smallestStone}, {largestStone, largestStone});
        return StoneSizes{range.width, range.height};
    };
    return {field["name"].text(), static_cast<Seed>(field["seed"].integer(0, INT_MAX)),
            sizes("floor"),       sizes("wall_top"),
            sizes("wall_face"),   field["courses"].integer(1, 2)};
}

} // namespace

const TemplateLibrary& builtInTemplates() {
    static const TemplateLibrary library = [] {
        TemplateLibrary read;
        read.objectTypes = readNamed(JsonField::load(":/templates/objects.json"), readObjectType);
        const auto readDrawing = [types = namesIn(read.objectTypes)](const JsonField& field) {
            return readTemplate(field, types);
        };
        read.templates = readNamed(JsonField::load(":/templates/rooms.json"), readDrawing);
        for (const auto& bag : JsonField::load(":/templates/patterns.json").members())
            read.patterns.merge(readNamed(bag.second, readDrawing));
        const JsonField features = JsonField::load(":/templates/features.json");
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
    library.objectTypes.insert(recipe.own.objectTypes.begin(), recipe.own.objectTypes.end());
    return library;
}

const Recipe& defaultSettings() {
    static const Recipe settings = [] {
        Recipe read;
        const JsonField bags = JsonField::load(":/templates/patterns.json");
        for (const auto& pattern : bags["small"].members())
            read.smallPatterns.push_back(pattern.first);
        for (const auto& pattern : bags["large"].members())
            read.largePatterns.push_back(pattern.first);
        return read;
    }();
    return settings;
}

QStringList builtInRecipeNames() {
    return QDir(":/recipes").entryList().replaceInStrings(".json", "");
}

const std::vector<NamedPalette>& builtInPalettes() {
    static const auto palettes = readEach(JsonField::load(":/art/palettes.json"), readPalette);
    return palettes;
}

const SpriteSheet& builtInSprites() {
    static const SpriteSheet sprites = readSpriteSheet();
    return sprites;
}

const std::vector<StoneStyle>& builtInStoneStyles() {
    static const auto styles = readEach(JsonField::load(":/art/tilesets.json"), readStoneStyle);
    return styles;
}

const std::vector<std::shared_ptr<const TileSet>>& builtInTileSets() {
    static const auto tileSets = [] {
        std::vector<std::shared_ptr<const TileSet>> built;
        for (const StoneStyle& style : builtInStoneStyles())
            built.push_back(std::make_shared<const TileSet>(buildTileSet(builtInSprites(), style)));
        return built;
    }();
    return tileSets;
}

} // namespace mortar
