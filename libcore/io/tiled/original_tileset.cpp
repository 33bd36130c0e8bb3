
#include "libcore/base/error.h"
#include "libcore/io/files/text.h"
#include "libcore/io/tiled/tileset_file.h"
#include "libcore/io/tiled/tileset_rewrite.h"

#include <QFileInfo>

namespace mortar {
namespace {

/// But for translucency, which a dungeon's picture does not have.
bool looksAlike(const Look& look, TileId id, const Sheet& sheet, Point tile) {
    const Point drawn = look.tileSet->pixelsOf(id).origin();
    const Rect stored =
        sheet.layout.boxOf(sheet.animations.contains(tile) ? sheet.animations.at(tile)[0].tile : tile);
    bool isAlike = stored.width == look.tileSet->tileSize;
    for (int y = 0; y < stored.height && isAlike; ++y) {
        for (int x = 0; x < stored.width && isAlike; ++x) {
            const Pixel ours = look.tileSet->sheet[drawn + Point{x, y}];
            const Colour colour = sheet.image.colourAt(stored.origin() + Point{x, y});
            isAlike = colour.alpha() < 128 ? ours == ramps::transparent
                                           : look.palette.colours[ours].argb == (colour.argb | black.argb);
        }
    }
    return isAlike;
}

/// Where Save Sheet has put an autotile that was cut from pieces, or where the artist has drawn the same.
std::optional<Point> findAlike(const Look& look, TileId id, const Sheet& sheet) {
    for (int y = 0; y < sheet.tiles().height; ++y)
        for (int x = 0; x < sheet.tiles().width; ++x)
            if (looksAlike(look, id, sheet, {x, y}))
                return Point{x, y};
    return std::nullopt;
}

} // namespace

OriginalTileset originalOf(const Look& look, Messages& warnings) {
    const TileSet& set = *look.tileSet;
    const QString path = toText(set.source);
    if (!isTilesetFile(path))
        throw InputError(
            Message::tr(
                "The tile set \"%1\" was not read from a .tsx or .tsj file, so a map cannot refer to one.")
                .with(set.name));
    const Sheet sheet = loadTileset(path).sheet;
    OriginalTileset original{set.source};
    for (const auto& [id, tile] : set.origins) {
        if (!Rect::of(sheet.tiles()).contains(tile) || !looksAlike(look, id, sheet, tile))
            throw InputError(
                Message::tr(
                    "%1: its tile at %2, %3 differs from the one that the dungeon is drawn with. Choose the "
                    "sheet's own palette under Look, and save the sheet if you have changed it.")
                    .with(path, tile.x, tile.y));
        original.ids[id] = tileIdOf(sheet, tile);
    }
    for (const TileId id : set.assembled)
        if (const std::optional<Point> tile = findAlike(look, id, sheet))
            original.ids[id] = tileIdOf(sheet, *tile);
    if (const auto missing =
            static_cast<int>(set.origins.size() + set.assembled.size() - original.ids.size());
        missing > 0)
        warnings.push_back(
            Message::tr(
                "the tileset %1 lacks %n {tile that is|tiles that are} cut from pieces, so the map takes "
                "{it|them} from Mortar's sheet. Save the sheet over that file to add {it|them}.",
                nullptr, missing)
                .with(QFileInfo(path).fileName()));
    else if (original.ids.empty())
        warnings.push_back(Message::tr("no tile of %1 has a role, so the map uses none of them.")
                               .with(QFileInfo(path).fileName()));
    return original;
}

} // namespace mortar
