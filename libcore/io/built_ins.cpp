#include "libcore/io/built_ins.h"

#include "libcore/base/limits.h"
#include "libcore/io/json/json_field.h"
#include "libcore/io/png.h"
#include "libcore/pixel/fill_settings.h"

#include <climits>

namespace mortar {
namespace {

template <typename Read>
auto readEach(const JsonField& list, Read read) {
    std::vector<decltype(read(list))> values;
    for (const JsonField& item : list.items())
        values.push_back(read(item));
    return values;
}

template <typename Read>
auto readNamed(const JsonField& object, Read read) {
    std::map<std::string, decltype(read(object))> values;
    for (const auto& entry : object.members())
        values.emplace(entry.first, read(entry.second));
    return values;
}

std::vector<int> readNumbers(const JsonField& list) {
    return readEach(list, [](const JsonField& item) { return item.integer(0, INT_MAX); });
}

Template readTemplate(const JsonField& field) {
    const std::vector<JsonField> rows = field["tiles"].items();
    Template drawing{TileMap({static_cast<int>(rows.at(0).text().size()), static_cast<int>(rows.size())})};
    for (int y = 0; y < drawing.tiles.height(); ++y) {
        const std::string signs = rows[y].text();
        for (int x = 0; x < drawing.tiles.width(); ++x)
            drawing.tiles[{x, y}] = tileOfSign(signs.at(x)).value();
    }
    if (const auto objects = field.find("objects")) {
        for (const JsonField& object : objects->items()) {
            const auto types = readEach(object["types"], [](const JsonField& type) { return type.text(); });
            for (const std::vector<int>& at : readEach(object["at"], readNumbers))
                drawing.spots.push_back({{at.at(0), at.at(1)}, types});
        }
    }
    return drawing;
}

ObjectType readObjectType(const JsonField& field) {
    ObjectType type;
    if (const auto size = field.find("size"))
        type.size = size->pair({1, 1}, limits::smallestChunk);
    if (const auto reached = field.find("must_be_reached"))
        type.mustBeReached = reached->flag();
    if (const auto swims = field.find("swims"))
        type.swims = swims->flag();
    return type;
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
        const JsonField patterns = JsonField::load(":/templates/patterns.json");
        const JsonField features = JsonField::load(":/templates/features.json");
        return TemplateLibrary{
            .rooms = readNamed(JsonField::load(":/templates/rooms.json"), readTemplate),
            .smallPatterns = readNamed(patterns["small"], readTemplate),
            .largePatterns = readNamed(patterns["large"], readTemplate),
            .water = readEach(features["water"], readTemplate),
            .coins = readEach(features["coins"], readTemplate),
            .objectTypes = readNamed(JsonField::load(":/templates/objects.json"), readObjectType),
        };
    }();
    return library;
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
