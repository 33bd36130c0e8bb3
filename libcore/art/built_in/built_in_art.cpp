#include "libcore/art/built_in/built_in_art.h"

#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/base/limits.h"
#include "libcore/image/image_json.h"

#include <mutex>

namespace mortar {
namespace {

std::vector<int> readNumbers(const JsonField& list) {
    return readEach(list, [](const JsonField& item) { return item.integer(0, INT_MAX); });
}

NamedPalette readPalette(const JsonField& field) {
    NamedPalette palette{field["name"].text(), {Colour{}}};
    for (const Ramp& ramp : ramps::all) {
        const std::vector<JsonField> shades = field[ramp.name].items();
        for (int step = 0; step < ramp.count; ++step)
            palette.colours.push_back(parseColour(shades.at(step).text()).value());
    }
    return palette;
}

/// Both sheets under resources/ have 16 columns.
std::vector<Point> readTiles(const JsonField& list) {
    constexpr int columns = 16;
    std::vector<Point> tiles;
    for (const int id : readNumbers(list))
        tiles.push_back({id % columns, id / columns});
    return tiles;
}

SpriteSheet readSpriteSheet() {
    const JsonField index = JsonField::ofResource("art/sprites.json");
    SpriteSheet sprites{readPixels(index["pixels"], builtInPalettes()[0].colours),
                        readNamed(index["sprites"], [](const JsonField& field) {
                            const std::vector<int> box = readNumbers(field);
                            return Rect{box.at(0), box.at(1), box.at(2), box.at(3)};
                        })};

    sprites.roles = readNamed(index["roles"], readTiles);
    sprites.floorDecals = readTiles(index["floor_decals"]);
    return sprites;
}

StoneStyle readStoneStyle(const JsonField& field) {
    const auto sizes = [&field](std::string_view key) {
        const Size range = field[key].pair({smallestStone, smallestStone}, {largestStone, largestStone});
        return StoneSizes{range.width, range.height};
    };
    StoneStyle style{.name = field["name"].text(),
                     .seed = static_cast<Seed>(field["seed"].integer(0, INT_MAX)),
                     .isRock = field.flagOr("rock", false)};
    if (style.isRock)
        return style;
    return {style.name,        style.seed,         sizes("floor"),
            sizes("wall_top"), sizes("wall_face"), field["courses"].integer(1, 2)};
}

Sheet drawFormat2Fallback(int tileSize) {
    Sheet sheet = *builtInSheet(0, tileSize);
    const JsonField stored = JsonField::ofResource("art/format-2-tiles.json");
    const Grid<Pixel> pixels = readPixels(stored["pixels"], sheet.image.palette);
    const SheetLayout grid{modelTile};
    const Point corner = makeRoomFor(sheet, grid.tilesIn(pixels.size()));
    forEachPoint(Rect::of(grid.tilesIn(pixels.size())), [&](Point tile) {
        putTile(sheet, corner + tile, scaledTo(pixels.copy(grid.boxOf(tile)), {tileSize, tileSize}));
    });
    sheet.dropRole(std::string(wallFaceRole));
    for (const auto& [role, tiles] : readNamed(stored["roles"], readTiles)) {
        sheet.dropRole(role);
        for (const Point tile : tiles)
            sheet.roles[role].push_back(corner + tile);
    }
    return sheet;
}

/// Each takes some milliseconds to paint, and most commands need one at most. Each caller has a cache and a
/// lock of its own, since its lambda has a type of its own.
template <typename Art, typename Make>
std::shared_ptr<const Art> madeOnce(int style, int tileSize, Make make) {
    static std::mutex guard;
    static std::map<std::pair<int, int>, std::shared_ptr<const Art>> made;
    const std::scoped_lock lock(guard);
    std::shared_ptr<const Art>& art = made[{style, tileSize}];
    if (!art)
        art = std::make_shared<const Art>(make());
    return art;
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

std::shared_ptr<const Sheet> builtInSheet(int style, int tileSize) {
    return madeOnce<Sheet>(style, tileSize,
                           [=] { return drawBuiltInSheet(builtInStoneStyles()[style], tileSize); });
}

std::shared_ptr<const TileSet> builtInTileSet(int style, int tileSize) {
    return madeOnce<TileSet>(style, tileSize,
                             [=] { return tileSetOfBuiltIn(*builtInSheet(style, tileSize)); });
}

std::shared_ptr<const Sheet> format2Fallback(int tileSize) {
    return madeOnce<Sheet>(0, tileSize, [=] { return drawFormat2Fallback(tileSize); });
}

} // namespace mortar
