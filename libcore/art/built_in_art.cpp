#include "libcore/art/built_in_art.h"

#include "libcore/art/rock_art.h"
#include "libcore/base/json_field.h"
#include "libcore/base/limits.h"
#include "libcore/image/fill/fill_settings.h"
#include "libcore/image/image_json.h"
#include "libcore/image/layers.h"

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
    if (field.flagOr("rock", false))
        return {.name = field["name"].text(),
                .seed = static_cast<Seed>(field["seed"].integer(0, INT_MAX)),
                .isRock = true};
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

TileSet buildTileSet(const SpriteSheet& sprites, const StoneStyle& style) {
    const TileSet& drawn = sprites.drawn;
    TileSet set = drawn;
    set.name = style.name;
    TerrainArt art(style, set.tileSize);
    RockArt rock(style.seed, set.tileSize);
    const auto newFloor = [&] { return style.isRock ? rock.floor() : art.floor(); };

    const TileId firstAdded = drawn.sheet.height() / set.tileSize * set.columns();
    std::vector<Grid<Pixel>> added;
    const auto add = [&](Grid<Pixel> tile) {
        added.push_back(std::move(tile));
        return firstAdded + static_cast<TileId>(added.size()) - 1;
    };
    const auto withDecal = [&drawn](Grid<Pixel> tile, TileId decal) {
        overlay(tile, {}, drawn.sheet, drawn.pixelsOf(decal));
        return tile;
    };
    const auto addBlobs = [&](Tile tile, int variants, auto draw) {
        for (int index = 0; index < variants * Blob::count; ++index)
            set.role(tile).push_back(add(draw(Blob::numbered(index % Blob::count))));
    };

    constexpr int floorVariants = 12;
    // A plain floor is listed this often for each decorated one, to keep decals rare.
    constexpr int plainWeight = 6;
    std::vector<TileId>& floors = set.role(Tile::Floor);
    for (int variant = 0; variant < floorVariants; ++variant)
        floors.insert(floors.end(), plainWeight, add(newFloor()));
    for (const TileId decal : sprites.floorDecals)
        floors.push_back(add(withDecal(newFloor(), decal)));
    if (style.isRock) {
        const auto replace = [&](Tile tile, int variants, Grid<Pixel> (RockArt::*draw)()) {
            set.role(tile).clear();
            for (int variant = 0; variant < variants; ++variant)
                set.role(tile).push_back(add((rock.*draw)()));
        };
        replace(Tile::Paving, 6, &RockArt::gravel);
        replace(Tile::Door, 2, &RockArt::floor);
        replace(Tile::Pillar, 4, &RockArt::stalagmite);
        replace(Tile::Barrel, 3, &RockArt::boulder);
        addBlobs(Tile::Wall, 3, [&rock](Blob blob) { return rock.wall(blob); });
        addBlobs(Tile::Bricks, 1, [&rock](Blob blob) { return rock.wall(blob); });
        addBlobs(Tile::Water, 2, [&rock](Blob blob) { return rock.water(blob); });
        addBlobs(Tile::Carpet, 1, [&rock](Blob blob) { return rock.moss(blob); });
        set.hasFloorUnderWalls = true;
    } else {
        for (int variant = 0; variant < floorVariants / 2; ++variant)
            set.shadedFloors.push_back(add(TerrainArt::shaded(art.floor())));
        const Blob straightWall = Blob::where([](Point step) { return step.y == 0; });
        for (const TileId decal : sprites.wallDecals)
            set.ornaments.push_back(add(withDecal(art.wall(straightWall), decal)));
        addBlobs(Tile::Wall, 3, [&art](Blob blob) { return art.wall(blob); });
        addBlobs(Tile::Bricks, 2, [&art](Blob blob) { return art.bricks(blob); });
        addBlobs(Tile::Water, 2, [&art](Blob blob) { return art.water(blob); });
        addBlobs(Tile::Carpet, 1, [&art](Blob blob) { return art.carpet(blob); });
    }

    const int rows = sheetRowsFor(firstAdded + sizeOf(added), set.columns());
    set.sheet = Grid<Pixel>({drawn.sheet.width(), rows * set.tileSize}, ramps::transparent);
    set.sheet.paste(drawn.sheet, {});
    for (int index = 0; index < std::ssize(added); ++index)
        set.sheet.paste(added[index], set.pixelsOf(firstAdded + index).origin());
    return set;
}

} // namespace mortar
