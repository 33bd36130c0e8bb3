
#include "libcore/art/built_in/built_in_art.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/base/error.h"
#include "libcore/image/autotile/autotile_layout.h"
#include "libcore/image/autotile/layout_recognition.h"
#include "libcore/image/image.h"

namespace mortar {
namespace {

PieceImages imagesOf(const Sheet& sheet, const Pieces& pieces, std::size_t frame = 0) {
    PieceImages images(pieces.box().size());
    forEachPoint(images.bounds(), [&](Point place) {
        if (const std::optional<Point> tile = pieces.tileFor(place))
            images[place] = sheet.framesOf(*tile).frame(frame);
    });
    return images;
}

/// `tile` shows the first frame already.
void appendFrames(Sheet& sheet, Point tile, const AnimatedTile& animated) {
    for (std::size_t frame = 0; frame < animated.milliseconds.size(); ++frame) {
        const Point place = frame == 0 ? tile : findRoomFor(sheet, {1, 1});
        putTile(sheet, place, animated.frames[frame]);
        sheet.animations[tile].push_back({place, animated.milliseconds[frame]});
    }
}

void copyRole(Sheet& target, const Sheet& source, const std::string& role) {
    const Block block = source.blockOf(role);
    for (int first = 0; source.roles.contains(role) && first < sizeOf(source.roles.at(role));
         first += block.tileCount()) {
        const Point corner = makeRoomFor(target, block.size);
        target.addBlock(role, corner, block);
        forEachPoint(Rect::of(block.size), [&](Point part) {
            const AnimatedTile tile =
                source.framesOf(source.roles.at(role)[first + part.y * block.size.width + part.x]);
            putTile(target, corner + part, tile.frames[0]);
            appendFrames(target, corner + part, tile);
        });
    }
}

void appendVariant(Sheet& target, const std::string& role, const Sheet& source, const Autotiles& variant,
                   const AutotileLayout* layout) {
    const std::size_t first = wholeSetsOf(target, role).size();
    const std::vector<AnimatedTile> tiles = animatedTilesOf(source, variant);
    if (layout == nullptr) {
        appendTiles(target, role, variant.tiles, layout);
        for (int number = 0; number < Blob::count; ++number)
            appendFrames(target, target.roles[role][first + number], tiles[number]);
    } else {
        const Point corner = putInLayout(target, tiles, *layout);
        for (int number = 0; number < Blob::count; ++number)
            target.roles[role].push_back(corner + layout->placeOf(Blob::numbered(number)).value_or(Point()));
    }
    for (int number = 0; number < Blob::count; ++number)
        target.setWeight(target.roles[role][first + number], variant.pieces == none
                                                                 ? source.weightOf(variant.places.at(number))
                                                                 : source.pieces[variant.pieces].weight);
}

} // namespace

std::vector<Autotiles> autotilesOf(const Sheet& sheet, const std::string& role) {
    std::vector<Autotiles> variants;
    if (const auto own = sheet.roles.find(role);
        own != sheet.roles.end() && own->second.size() % Blob::count == 0) {
        variants.resize(own->second.size() / Blob::count);
        for (int index = 0; index < std::ssize(own->second); ++index) {
            variants[index / Blob::count].tiles.push_back(sheet.tileAt(own->second[index]));
            variants[index / Blob::count].places[index % Blob::count] = own->second[index];
        }
    }
    for (int index = 0; index < std::ssize(sheet.pieces); ++index)
        if (const Pieces& pieces = sheet.pieces[index]; pieces.role == role)
            variants.push_back({assembledTiles(sheet, pieces), pieces.redrawn, index});
    return variants;
}

TileImages assembledTiles(const Sheet& sheet, const Pieces& pieces) {
    TileImages tiles;
    for (const AnimatedTile& tile : animatedTilesOf(sheet, pieces))
        tiles.push_back(tile.frames[0]);
    return tiles;
}

std::vector<AnimatedTile> animatedTilesOf(const Sheet& sheet, const Pieces& pieces) {
    std::vector<int> times;
    for (const Point tile : pieces.tiles())
        if (const auto frames = sheet.animations.find(tile);
            frames != sheet.animations.end() && frames->second.size() > times.size())
            times = sheet.framesOf(tile).milliseconds;
    std::vector<AnimatedTile> tiles(Blob::count, {{}, times});
    for (std::size_t frame = 0; frame < std::max<std::size_t>(1, times.size()); ++frame) {
        TileImages cut = assembleAutotiles(autotileLayout(pieces.layout), imagesOf(sheet, pieces, frame),
                                           sheet.image.palette);
        for (int number = 0; number < Blob::count; ++number)
            tiles[number].frames.push_back(std::move(cut[number]));
    }
    for (AnimatedTile& tile : tiles)
        if (std::ranges::count(tile.frames, tile.frames[0]) == std::ssize(tile.frames))
            tile = {{tile.frames[0]}};
    for (const auto& [number, tile] : pieces.redrawn)
        tiles[number] = sheet.framesOf(tile);
    return tiles;
}

std::vector<AnimatedTile> animatedTilesOf(const Sheet& sheet, const Autotiles& variant) {
    if (variant.pieces != none)
        return animatedTilesOf(sheet, sheet.pieces[variant.pieces]);
    std::vector<AnimatedTile> tiles;
    for (const auto& place : variant.places)
        tiles.push_back(sheet.framesOf(place.second));
    return tiles;
}

const AutotileLayout* layoutAt(const Sheet& sheet, Point corner) {
    constexpr Size largestLayout{12, 7};
    const Rect area = Rect::at(corner, largestLayout).intersected(Rect::of(sheet.tiles()));
    PieceImages tiles(area.size());
    forEachPoint(area, [&](Point tile) { tiles[tile - area.origin()] = sheet.tileAt(tile); });
    return recogniseLayout(tiles, sheet.image.palette);
}

bool piecesJoin(const Sheet& sheet, const Pieces& pieces) {
    return piecesJoin(autotileLayout(pieces.layout), imagesOf(sheet, pieces), sheet.image.palette);
}

std::optional<std::pair<std::string, Blob>> autotileAt(const Sheet& sheet, Point tile) {
    for (const Pieces& pieces : sheet.pieces) {
        if (const std::optional<Blob> blob =
                autotileLayout(pieces.layout).tiles.valueOr(tile - pieces.at, std::nullopt);
            blob && pieces.scattered.empty())
            return std::pair(pieces.role, *blob);
        for (const auto& [number, place] : pieces.redrawn)
            if (place == tile)
                return std::pair(pieces.role, Blob::numbered(number));
    }
    for (const auto& [role, tiles] : sheet.roles)
        if (const auto found = std::ranges::find(tiles, tile);
            found != tiles.end() && isBlobRole(role) && tiles.size() % Blob::count == 0)
            return std::pair(role, Blob::numbered(static_cast<int>(found - tiles.begin()) % Blob::count));
    return std::nullopt;
}

std::vector<Point>& wholeSetsOf(Sheet& sheet, const std::string& role) {
    std::vector<Point>& tiles = sheet.roles[role];
    tiles.resize(tiles.size() % Blob::count == 0 ? tiles.size() : 0);
    return tiles;
}

void addPieces(Sheet& sheet, Pieces pieces, const Message& source) {
    const Rect tiles = Rect::of(sheet.tiles());
    if (!tiles.contains(pieces.at) || !tiles.contains(pieces.box()))
        throw InputError(Message::tr("%1: the layout %2 takes %3 tiles from column %4, row %5, but the sheet "
                                     "has only %6 tiles of %7 pixels.")
                             .with(source, pieces.layout, pieces.box().size(), pieces.at.x, pieces.at.y,
                                   tiles.size(), sheet.layout.tileSize));
    if (const AutotileLayout& layout = autotileLayout(pieces.layout);
        pieces.role == traitsOf(Tile::Wall).name) {
        sheet.wallsJoinOutside = sheet.wallsJoinOutside || layout.surroundsHole;
        if (!layout.face.empty())
            sheet.addBlock(std::string(wallFaceRole), pieces.at + layout.face.origin(),
                           Block::of(layout.face.size()));
    }
    sheet.pieces.push_back(std::move(pieces));
}

Point redrawAutotile(Sheet& sheet, int pieces, int number) {
    const AnimatedTile tile = animatedTilesOf(sheet, sheet.pieces[pieces])[number];
    const Point place = makeRoomFor(sheet, {1, 1});
    putTile(sheet, place, tile.frames[0]);
    sheet.pieces[pieces].redrawn[number] = place;
    appendFrames(sheet, place, tile);
    return place;
}

Sheet withPiecesAssembled(const Sheet& sheet) {
    Sheet flat{.name = sheet.name, .image = sheet.image, .mapping = sheet.mapping, .source = sheet.source};
    flat.setCut(sheet.cut());
    for (int index = 0; index < std::ssize(sheet.pieces); ++index)
        appendVariant(flat, sheet.pieces[index].role, sheet, {.pieces = index}, &autotileLayout("godot"));
    flat.pieces.clear();
    return flat;
}

Sheet autotileSheet(const Sheet& sheet, const std::string& role, const AutotileLayout* layout) {
    constexpr int usualColumns = 8;
    Sheet made{sheet.name, {{}, sheet.image.palette}, {sheet.layout.tileSize}, {}, sheet.mapping};
    made.image.pixels =
        Grid<Pixel>(made.layout.sheetFor({layout != nullptr ? layout->tiles.width() : usualColumns, 1}),
                    clearPixel(made.image.palette));
    for (const Autotiles& variant : autotilesOf(sheet, role))
        appendVariant(made, role, sheet, variant, layout);
    if (made.roles.empty())
        throw InputError(Message::tr("%1 has no autotiles for the role \"%2\".").with(sheet.name, role));
    if (role == traitsOf(Tile::Wall).name) {
        made.wallsJoinOutside = sheet.wallsJoinOutside;
        copyRole(made, sheet, std::string(wallFaceRole));
    }
    return made;
}

std::vector<AnimatedTile> builtInAutotilesFor(Sheet& sheet, const std::string& role, const RampInks& inks) {
    const std::shared_ptr<const Sheet> builtIn = builtInSheet(0, sheet.layout.tileSize);
    std::vector<AnimatedTile> tiles = animatedTilesOf(*builtIn, autotilesOf(*builtIn, role)[0]);
    std::map<Pixel, Pixel> own{{ramps::transparent, clearPixel(sheet.image.palette)}};
    for (AnimatedTile& tile : tiles)
        for (Grid<Pixel>& frame : tile.frames)
            for (Pixel& pixel : frame.cells())
                pixel = own.contains(pixel) ? own[pixel]
                                            : own[pixel] = requirePixel(sheet.image.palette, inks[pixel]);
    return tiles;
}

} // namespace mortar
