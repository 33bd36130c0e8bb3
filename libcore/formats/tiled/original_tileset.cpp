#include "libcore/formats/tiled/original_tileset.h"

#include "libcore/base/error.h"
#include "libcore/files/text.h"
#include "libcore/formats/tiled/tileset_file.h"

#include <QFileInfo>

namespace mortar {
namespace {

/// But for translucency, which a dungeon's picture does not have.
bool looksAlike(const Look& look, TileId id, const Sheet& sheet, Point tile) {
    const Grid<Pixel> drawn = look.tileSet->sheet.copy(look.tileSet->pixelsOf(id));
    const Grid<Pixel> stored = sheet.tileAt(tile);
    return std::equal(drawn.cells().begin(), drawn.cells().end(), stored.cells().begin(),
                      stored.cells().end(), [&](Pixel ours, Pixel theirs) {
                          const Colour colour = sheet.image.colourOf(theirs);
                          return colour.alpha() < 128
                                     ? ours == ramps::transparent
                                     : look.palette.colours[ours].argb == (colour.argb | black.argb);
                      });
}

} // namespace

OriginalTileset originalOf(const Look& look) {
    const TileSet& set = *look.tileSet;
    const QString path = toText(set.source);
    if (!isTilesetFile(path))
        throw InputError(
            Message::tr(
                "The tile set \"%1\" was not read from a .tsx or .tsj file, so a map cannot refer to one.")
                .with(set.name));
    const Sheet sheet = loadTileset(path).sheet;
    OriginalTileset original{QFileInfo(path).absoluteFilePath().toStdString()};
    for (const auto& [id, tile] : set.origins) {
        if (!Rect::of(sheet.tiles()).contains(tile) || !looksAlike(look, id, sheet, tile))
            throw InputError(Message::tr("%1: its tile at %2, %3 is not what the dungeon is drawn with. "
                                         "Choose the sheet's own palette, and save any changes to the sheet.")
                                 .with(path, tile.x, tile.y));
        original.ids[id] = tile.y * sheet.tiles().width + tile.x;
    }
    return original;
}

} // namespace mortar
