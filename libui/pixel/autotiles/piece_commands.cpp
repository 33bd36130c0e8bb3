
#include "libcore/art/sheet_edits.h"
#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/explain/art_words.h"
#include "libui/pixel/autotiles/autotile_panel.h"
#include "libui/shell/language.h"
#include "libui/widgets/dialogs.h"

namespace mortar::ui {
namespace {

/// `place` says where they lie, and may paint them there.
void addToRole(QWidget* parent, Studio& studio, Pieces pieces, const std::function<Point(Sheet&)>& place) {
    enum Answer : std::uint8_t { Replace, AddVariant, Cancel };
    const int answer =
        !studio.sheet().draws(pieces.role)
            ? Replace
            : ask(parent,
                  phrase(Text::tr("This sheet has tiles for \"%1\". Shall the pieces be drawn in their "
                                  "place? No pixels are lost."),
                         artName(pieces.role)),
                  {Text::tr("In Their &Place"), Text::tr("As a &Variant"), Text::tr("Cancel")});
    if (answer == Cancel)
        return;
    studio.changeSheet(Text::tr("Add pieces"), [&](Sheet& sheet) {
        pieces.at = place(sheet);
        if (answer == Replace)
            sheet.dropRole(pieces.role);
        addPieces(sheet, pieces, Message(sheet.name));
    });
    studio.set(&StudioOptions::tiles, cellAt(pieces.at));
    emit studio.said(Text::tr("Paint the pieces in the yellow frame. The 47 tiles and the room follow."));
}

} // namespace

void layPieces(QWidget* parent, Studio& studio) {
    const std::optional<Pieces> pieces = studio.options().placing;
    if (!pieces)
        return;
    studio.set(&StudioOptions::placing, std::nullopt);
    addToRole(parent, studio, *pieces, [&laid = *pieces](Sheet& sheet) {
        if (const Rect tiles = Rect::of(sheet.tiles()); !tiles.contains(laid.box()))
            resizeSheet(sheet, tiles.united(laid.box()).size());
        return laid.at;
    });
}

void startPieces(QWidget* parent, Studio& studio, const Pieces& pieces) {
    addToRole(parent, studio, pieces, [&](Sheet& sheet) {
        const std::vector<Autotiles> drawn = autotilesOf(sheet, pieces.role);
        Stonework flat = stoneworkOf(sheet);
        // A face is higher than the quarter that it would be cut into.
        flat.wall.faceHeight = std::min(flat.wall.faceHeight, sheet.layout.tileSize / 2 - 1);
        flat.wallVariants = 1;
        const bool isOwn = !drawn.empty() && (pieces.role != traitsOf(Tile::Wall).name ||
                                              !isAsMade(sheet, Tile::Wall, studio.rampInks()));
        const TileImages tiles =
            isOwn ? drawn[0].tiles
                  : StoneTiles(flat, sheet.layout.tileSize, sheet.image.palette, &studio.rampInks()).walls();
        return putInLayout(sheet, tiles, autotileLayout(pieces.layout));
    });
}

} // namespace mortar::ui
