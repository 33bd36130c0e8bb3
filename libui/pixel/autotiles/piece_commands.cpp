
#include "libcore/art/sheet_edits.h"
#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/explain/art_words.h"
#include "libui/pixel/autotiles/autotile_panel.h"
#include "libui/shell/language.h"
#include "libui/widgets/dialogs.h"

namespace mortar::ui {
namespace {

/// Where painted pieces do not join, the user may take the layout that they seem to have.
bool confirmLayout(QWidget* parent, const Sheet& sheet, Pieces& pieces) {
    const bool liesOnSheet = Rect::of(sheet.tiles()).contains(pieces.box());
    if (std::ranges::none_of(pieces.tiles(), [&sheet](Point tile) { return hasPaint(sheet, tile); }) ||
        (liesOnSheet && piecesJoin(sheet, pieces)))
        return true;
    const AutotileLayout* seen = layoutAt(sheet, pieces.at);
    QStringList answers{Text::tr("Use Them &Anyway"), Text::tr("Cancel")};
    if (seen != nullptr)
        answers.prepend(Text::tr("Use That &Layout"));
    const int answer = ask(parent, toText(describeMisfit(pieces.layout, seen)), answers);
    if (seen != nullptr && answer == 0)
        pieces.layout = seen->name;
    return answer < answers.size() - 1;
}

std::string builtInRoleLike(const std::string& role, const Recipe& recipe) {
    for (const OwnTile& kind : recipe.own.tiles.own)
        if (role == std::string(ownTileRole) + kind.name)
            return std::string(
                traitsOf(std::array{Tile::Carpet, Tile::Water, Tile::Bricks}[indexOf(kind.terrain)]).name);
    return role;
}

/// A layout with a face gets one of the sheet's stonework.
Point putPiecesWithFace(Sheet& sheet, std::span<const AnimatedTile> tiles, const AutotileLayout& layout,
                        const Studio& studio) {
    const Point corner = putInLayout(sheet, tiles, layout);
    Stonework stonework = stoneworkOf(sheet);
    stonework.faceTiles = layout.face.height;
    const TileImages faces =
        StoneTiles(stonework, sheet.layout.tileSize, sheet.image.palette, &studio.rampInks()).faces();
    // Of the three tiles across, the two ends.
    forEachPoint(Rect::of(layout.face.size()), [&](Point part) {
        putTile(sheet, corner + layout.face.origin() + part,
                faces[0].copy(SheetLayout{sheet.layout.tileSize}.boxOf({2 * part.x, part.y})));
    });
    return corner;
}

/// `place` says where they lie, and may paint them there.
void addToRole(QWidget* parent, Studio& studio, Pieces pieces, const std::function<Point(Sheet&)>& place) {
    enum Answer : std::uint8_t { Replace, AddVariant, Cancel };
    const int answer =
        !studio.sheet().draws(pieces.role)
            ? Replace
            : ask(parent,
                  phrase(Text::tr("This sheet already has tiles for \"%1\". Use the pieces in their place, "
                                  "or as a variant? No pixels are lost."),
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
    studio.goToTiles(pieces.box());
    emit studio.said(Text::tr("Paint the outlined pieces. The 47 tiles and the room change as you paint."));
}

} // namespace

void layPieces(QWidget* parent, Studio& studio) {
    std::optional<Pieces> pieces = studio.options().placing;
    if (!pieces)
        return;
    studio.set(&StudioOptions::placing, std::nullopt);
    if (!confirmLayout(parent, studio.sheet(), *pieces))
        return;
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
        flat.faceTiles = 0;
        const AutotileLayout& layout = autotileLayout(pieces.layout);
        const bool isWall = pieces.role == traitsOf(Tile::Wall).name;
        if (!drawn.empty() && (!isWall || !isAsMade(sheet, Tile::Wall, studio.rampInks())))
            return putPiecesWithFace(sheet, animatedTilesOf(sheet, drawn[0]), layout, studio);
        if (!isWall)
            return putPiecesWithFace(
                sheet,
                builtInAutotilesFor(sheet, builtInRoleLike(pieces.role, studio.document().recipe()),
                                    studio.rampInks()),
                layout, studio);
        std::vector<AnimatedTile> tiles;
        flat.wall.faceHeight = layout.face.empty() ? flat.wall.faceHeight : 0;
        for (Grid<Pixel>& tile :
             StoneTiles(flat, sheet.layout.tileSize, sheet.image.palette, &studio.rampInks()).walls())
            tiles.push_back({{std::move(tile)}});
        return putPiecesWithFace(sheet, tiles, layout, studio);
    });
}

} // namespace mortar::ui
