#include "libcore/art/stonework/stone_sheet.h"

#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/image/stonework/stone_tiling.h"

namespace mortar {
namespace {

constexpr int starterTile = 16;

/// Some variants are whole and some badly worn, so that wear comes in patches.
StonePaint wornFor(StonePaint paint, int variant) {
    constexpr std::array quarters{4, 0, 2, 8, 0, 6, 1, 11};
    for (int* amount : {&paint.weathering.cracks, &paint.weathering.moss, &paint.weathering.missing})
        *amount = *amount * quarters[variant % quarters.size()] / 4;
    return paint;
}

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
    const StoneTiles tiles(stonework, sheet.layout.tileSize, sheet.image.palette, rampInks);
    replaceTiles(sheet, std::string(traitsOf(Tile::Wall).name), tiles.walls(), layout);
    const std::string role(wallFaceRole);
    replaceTiles(sheet, role, {});
    for (const Grid<Pixel>& face : tiles.faces()) {
        const Block block = Block::of({3, stonework.faceTiles});
        const Point corner = findRoomFor(sheet, block.size);
        sheet.addBlock(role, corner, block);
        forEachPoint(Rect::of(block.size), [&](Point part) {
            putTile(sheet, corner + part, face.copy(SheetLayout{sheet.layout.tileSize}.boxOf(part)));
        });
    }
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
    TileImages faces;
    for (const Grid<Pixel>& face : role == Tile::Wall ? tiles.faces() : TileImages()) {
        const SheetLayout grid{sheet.layout.tileSize};
        forEachPoint(Rect::of(grid.tilesIn(face.size())),
                     [&](Point part) { faces.push_back(face.copy(grid.boxOf(part))); });
    }
    return has(traitsOf(role).name, made) &&
           (role == Tile::Floor ? has(shadedFloorRole, tiles.shaded(made)) : has(wallFaceRole, faces));
}

const Sheet& starterSheet() {
    static const Sheet starter = [] {
        const AutotileLayout& layout = autotileLayout("godot");
        Sheet sheet = blankSheet({}, starterTile, {layout.tiles.width(), 1});
        makeFloors(sheet, stoneworkOf(sheet));
        makeWalls(sheet, stoneworkOf(sheet), &layout);
        makeRoomFor(sheet, {1, rowsForProps});
        return sheet;
    }();
    return starter;
}

bool isStarter(const Sheet& sheet) {
    if (sheet.roles != starterSheet().roles || !sheet.layers.empty() || !sheet.pieces.empty())
        return false;
    // Free rows make no difference.
    Sheet grown = sheet;
    growSheet(grown, starterSheet().tiles());
    return grown.image == starterSheet().image;
}

StoneTiles::StoneTiles(const Stonework& stonework, int tileSize, Palette& palette, const RampInks* rampInks)
    : stonework_(stonework), size_(tileSize), floor_(resolvePaint(stonework.floor, palette, rampInks)),
      top_(resolvePaint(stonework.top, palette, rampInks)),
      face_(resolvePaint(stonework.face, palette, rampInks)), clear_(clearPixel(palette)),
      random_(stonework.seed, Stream::Art) {}

TileImages StoneTiles::floors() const {
    const Random random = random_.fork("floor");
    const std::vector<StoneMap> layouts =
        layTiles({size_, size_}, stonework_.floor.settings, random, stonework_.floorVariants);
    constexpr int triesForEach = 8;
    TileImages tiles;
    for (int turn = 0; turn < triesForEach * std::ssize(layouts) && tiles.size() < layouts.size(); ++turn) {
        Grid<Pixel> tile({size_, size_}, clear_);
        paintStones(tile, tile.bounds(), layouts[turn % layouts.size()], wornFor(floor_, turn),
                    random.fork("paint").fork(turn));
        if (!includes(tiles, tile))
            tiles.push_back(std::move(tile));
    }
    return tiles;
}

TileImages StoneTiles::shaded(TileImages floors) const {
    floors.resize(stonework_.shadow > 0 ? floors.size() : 0);
    for (Grid<Pixel>& tile : floors)
        shadeFloor(tile, floor_, std::min(stonework_.shadow, size_ / 2));
    return floors;
}

TileImages StoneTiles::walls() const {
    constexpr int layouts = 11;
    const WallShape shape{stonework_.faceTiles > 0 ? 0
                                                   : std::min(stonework_.wall.faceHeight, highestFace(size_)),
                          std::min(stonework_.wall.roughness, roughest(size_))};
    const std::vector<StoneMap> tops =
        layTiles({size_, size_}, stonework_.top.settings, random_.fork("top"), layouts);
    const std::vector<StoneMap> faces =
        shape.faceHeight == 0 ? tops
                              : layTiles({size_, std::max(smallestStone, shape.faceHeight - 1)},
                                         stonework_.face.settings, random_.fork("face"), layouts);
    TileImages tiles;
    for (int index = 0; index < stonework_.wallVariants * Blob::count; ++index) {
        const int variant = index / Blob::count;
        tiles.push_back(paintWall(
            Blob::numbered(index % Blob::count), shape, {tops[index % layouts], wornFor(top_, variant)},
            {faces[index % layouts], wornFor(face_, variant)}, clear_, random_.fork(index)));
    }
    return tiles;
}

TileImages StoneTiles::faces() const {
    const Size size{size_, stonework_.faceTiles * size_};
    TileImages blocks;
    for (const StoneMap& stones :
         size.height == 0
             ? std::vector<StoneMap>()
             : layTiles(size, stonework_.face.settings, random_.fork("face"), stonework_.wallVariants)) {
        Grid<Pixel> face(size, clear_);
        paintStones(face, face.bounds(), stones, wornFor(face_, sizeOf(blocks)),
                    random_.fork("face").fork(blocks.size()));
        forEachPoint({0, size.height - size_ / 4, size_, size_ / 4},
                     [&](Point p) { face[p] = darkened(face[p], face_, 1); });
        Grid<Pixel>& block = blocks.emplace_back(Size{3 * size_, size.height});
        for (int column = 0; column < 3; ++column)
            block.paste(face, {column * size_, 0});
        for (const Rect edge : {Rect{0, 0, 1, size.height}, Rect{3 * size_ - 1, 0, 1, size.height},
                                Rect{0, size.height - 1, 3 * size_, 1}})
            block.fill(edge, face_.outline);
    }
    return blocks;
}

} // namespace mortar
