
#include "libcore/art/sheet_edits.h"
#include "libcore/base/error.h"
#include "libcore/image/autotile/autotile_layout.h"
#include "libcore/image/image.h"

namespace mortar {
namespace {

void appendVariant(Sheet& target, const std::string& role, const Sheet& source, const Autotiles& variant,
                   const AutotileLayout* layout) {
    const std::size_t first = wholeSetsOf(target, role).size();
    appendTiles(target, role, variant.tiles, layout);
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
    TileImages tiles = assembleAutotiles(autotileLayout(pieces.layout),
                                         [&](Point place) { return sheet.tileAt(pieces.at + place); });
    for (const auto& [number, tile] : pieces.redrawn)
        tiles[number] = sheet.tileAt(tile);
    return tiles;
}

std::optional<std::pair<std::string, Blob>> autotileAt(const Sheet& sheet, Point tile) {
    for (const Pieces& pieces : sheet.pieces) {
        if (const std::optional<Blob> blob =
                autotileLayout(pieces.layout).tiles.valueOr(tile - pieces.at, std::nullopt))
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
    sheet.pieces.push_back(std::move(pieces));
}

Point redrawAutotile(Sheet& sheet, int pieces, int number) {
    const Grid<Pixel> tile = assembledTiles(sheet, sheet.pieces[pieces])[number];
    const Point place = makeRoomFor(sheet, {1, 1});
    putTile(sheet, place, tile);
    return sheet.pieces[pieces].redrawn[number] = place;
}

Sheet withPiecesAssembled(const Sheet& sheet) {
    Sheet flat{sheet.name,   sheet.image, sheet.layout, sheet.roles,  sheet.mapping,
               sheet.source, {},          sheet.pieces, sheet.weights};
    for (int index = 0; index < std::ssize(sheet.pieces); ++index)
        appendVariant(flat, sheet.pieces[index].role, sheet,
                      {assembledTiles(sheet, sheet.pieces[index]), {}, index}, &autotileLayout("godot"));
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
    return made;
}

} // namespace mortar
