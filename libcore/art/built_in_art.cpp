#include "libcore/art/built_in_art.h"

#include "libcore/base/json_field.h"
#include "libcore/base/limits.h"
#include "libcore/image/fill/fill_settings.h"
#include "libcore/image/image_json.h"

#include <climits>
#include <mutex>

namespace mortar {
namespace {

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
    const JsonField index = JsonField::ofResource("art/sprites.json");
    SpriteSheet sprites{.floorDecals = readNumbers(index["floor_decals"]),
                        .wallDecals = readNumbers(index["wall_decals"])};
    sprites.drawn.tileSize = index["tile_size"].integer(1, limits::imageSide);
    sprites.drawn.sheet = readPixels(index["pixels"], builtInPalettes()[0].colours);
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

const std::vector<NamedPalette>& builtInPalettes() {
    static const auto palettes = readEach(JsonField::ofResource("art/palettes.json"), readPalette);
    return palettes;
}

const SpriteSheet& builtInSprites() {
    static const SpriteSheet sprites = readSpriteSheet();
    return sprites;
}

const std::vector<StoneStyle>& builtInStoneStyles() {
    static const auto styles = readEach(JsonField::ofResource("art/tilesets.json"), readStoneStyle);
    return styles;
}

std::shared_ptr<const TileSet> builtInTileSet(int style) {
    // Each takes some tens of milliseconds to paint, and most commands need one at most.
    static std::vector<std::once_flag> painted(builtInStoneStyles().size());
    static std::vector<std::shared_ptr<const TileSet>> tileSets(painted.size());
    std::call_once(painted[style], [style] {
        tileSets[style] =
            std::make_shared<const TileSet>(buildTileSet(builtInSprites(), builtInStoneStyles()[style]));
    });
    return tileSets[style];
}

} // namespace mortar
