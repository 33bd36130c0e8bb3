#include "libcore/art/stonework/stone_sheet.h"

#include "libcore/art/looks.h"
#include "libcore/art/sheet_space.h"
#include "libcore/art/stonework/stone_tiles.h"

namespace mortar {
namespace {

constexpr int starterTile = 16;

} // namespace

Message makeFloors(Sheet& sheet, const Stonework& stonework, const RampInks* rampInks) {
    const StoneTiles tiles(stonework, sheet.layout.tileSize, sheet.image.palette, rampInks);
    const TileImages floors = tiles.floors();
    replaceTiles(sheet, std::string(traitsOf(Tile::Floor).name), floors);
    replaceTiles(sheet, std::string(shadedFloorRole), tiles.shaded(floors));
    const auto made = sizeOf(floors);
    if (made == stonework.floorVariants)
        return Message::tr("Made %n floor {variant|variants}. Any of them joins any other.", nullptr, made);
    return Message::tr("Made only %n floor {variant|variants} of %1: a %2-pixel tile is too small for more "
                       "with stones of %3 to %4 pixels. Use smaller stones or a larger tile.",
                       nullptr, made)
        .with(stonework.floorVariants, sheet.layout.tileSize, stonework.floor.settings.minSize,
              stonework.floor.settings.maxSize);
}

void makeWalls(Sheet& sheet, const Stonework& stonework, const AutotileLayout* layout,
               const RampInks* rampInks) {
    replaceTiles(sheet, std::string(traitsOf(Tile::Wall).name),
                 StoneTiles(stonework, sheet.layout.tileSize, sheet.image.palette, rampInks).walls(), layout);
}

Message layStonework(Sheet& sheet, const Stonework& stonework, const std::vector<Tile>& roles,
                     const RampInks& rampInks) {
    const AutotileLayout& layout = autotileLayout("godot");
    Message outcome;
    for (const Tile role : roles) {
        if (role == Tile::Floor) {
            outcome = makeFloors(sheet, stonework, &rampInks);
        } else {
            makeWalls(sheet, stonework, sheet.tiles().width < layout.tiles.width() ? nullptr : &layout,
                      &rampInks);
            outcome = Message::tr("Made the 47 wall tiles in %n {variant|variants}.", nullptr,
                                  stonework.wallVariants);
        }
    }
    sheet.stonework = stonework;
    return outcome;
}

Stonework stoneworkOf(const Sheet& sheet) {
    return sheet.stonework.value_or(builtInStoneSets()[0].forTiles(sheet.layout.tileSize));
}

bool isAsMade(const Sheet& sheet, Tile role, const RampInks& rampInks) {
    const auto has = [&sheet](std::string_view name, const TileImages& made) {
        TileImages tiles;
        if (const auto own = sheet.roles.find(std::string(name)); own != sheet.roles.end())
            for (const Point tile : own->second)
                tiles.push_back(sheet.pixelsOf(0).copy(sheet.layout.boxOf(tile)));
        return tiles == made && !includes(sheet.pieces, name, &Pieces::role);
    };
    Palette colours = sheet.image.palette;
    const StoneTiles tiles(stoneworkOf(sheet), sheet.layout.tileSize, colours, &rampInks);
    const TileImages made = role == Tile::Floor ? tiles.floors() : tiles.walls();
    return has(traitsOf(role).name, made) &&
           (role != Tile::Floor || has(shadedFloorRole, tiles.shaded(made)));
}

const Sheet& starterSheet() {
    static const Sheet starter = [] {
        const AutotileLayout& layout = autotileLayout("godot");
        Sheet sheet = blankSheet({}, starterTile, {layout.tiles.width(), 1});
        makeFloors(sheet, stoneworkOf(sheet));
        makeWalls(sheet, stoneworkOf(sheet), &layout);
        return sheet;
    }();
    return starter;
}

bool isStarter(const Sheet& sheet) {
    return sheet.roles == starterSheet().roles && sheet.image == starterSheet().image &&
           sheet.layers.empty() && sheet.pieces.empty();
}

} // namespace mortar
