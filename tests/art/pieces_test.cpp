#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/image/pixel_art.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

/// As an artist would draw them: a rim wherever a neighbour is missing, and a pattern within.
TileImages rimmedTiles(int size) {
    TileImages tiles;
    for (int number = 0; number < Blob::count; ++number) {
        Grid<Pixel>& tile = tiles.emplace_back(Size{size, size});
        forEachPoint(tile.bounds(), [&](Point p) {
            bool isRim = false;
            forEachPoint(cellAt(p).grown(2), [&](Point near) {
                isRim = isRim || !Blob::numbered(number).holdsPixel(near, size);
            });
            tile[p] = isRim ? ramps::ink[0] : ramps::wall[(p.x + 2 * p.y) % 7];
        });
    }
    return tiles;
}

Sheet sheetOfPieces(const AutotileLayout& layout, int size) {
    Sheet sheet = blankSheet("pieces", size, {2, 1});
    sheet.image.pixels[{0, 0}] = ramps::gold[0];
    const Point at = putInLayout(sheet, rimmedTiles(size), layout);
    addPieces(sheet, {"wall", std::string(layout.name), at}, {});
    return sheet;
}

} // namespace

class PiecesTest : public QObject {
    Q_OBJECT

private slots:
    void everyLayoutGivesTheTilesThatItsPiecesWereTakenFrom() {
        for (const AutotileLayout& layout : autotileLayouts()) {
            for (const int size : {8, 15, 16}) {
                const Sheet sheet = sheetOfPieces(layout, size);
                QVERIFY2(assembledTiles(sheet, sheet.pieces[0]) == rimmedTiles(size),
                         std::string(layout.name).c_str());
            }
        }
    }

    void aLayoutIsToldFromItsPixels() {
        for (const AutotileLayout& layout : autotileLayouts()) {
            Sheet sheet = blankSheet("pieces", 16, layout.tiles.size());
            putInLayout(sheet, rimmedTiles(16), layout);
            sheet.image.pixels.fill(layout.face.scaled({16, 16}), ramps::wall[2]);
            const AutotileLayout* seen = layoutAt(sheet, {});
            QCOMPARE(toText(seen == nullptr ? "none" : seen->name), toText(layout.name));
            QVERIFY(piecesJoin(sheet, {"wall", std::string(layout.name)}));
        }
    }

    void piecesDoNotJoinInAnotherLayout() {
        for (const auto& [drawn, chosen] : {std::pair("godot", "13"),
                                            {"blob", "16"},
                                            {"ring", "3x3"},
                                            {"dual-grid", "16"},
                                            {"16", "dual-grid"},
                                            {"gamemaker", "rpgmaker"}}) {
            const Sheet sheet = sheetOfPieces(autotileLayout(drawn), 16);
            QVERIFY2(!piecesJoin(sheet, {"wall", chosen, sheet.pieces[0].at}), drawn);
        }
    }

    void groundPiecesOverOthersAreNoWallWithAFace() {
        Sheet sheet = blankSheet("a2", 16, {2, 6});
        putInLayout(sheet, rimmedTiles(16), autotileLayout("rpgmaker"));
        putInLayout(sheet, rimmedTiles(16), autotileLayout("rpgmaker"));
        QCOMPARE(toText(layoutAt(sheet, {})->name), "rpgmaker");
    }

    void aDualGridsEdgeThatReachesPastTheMiddleIsKept() {
        Sheet sheet = sheetOfPieces(autotileLayout("dual-grid"), 16);
        // An outline of two pixels round all of it, within each tile.
        for (const Point tile : sheet.pieces[0].tiles()) {
            Grid<Pixel> pixels = sheet.tileAt(tile);
            addOutline(pixels, ramps::gold[0]);
            addOutline(pixels, ramps::gold[1]);
            putTile(sheet, tile, pixels);
        }
        const Grid<Pixel> lone = assembledTiles(sheet, sheet.pieces[0])[0];
        for (const Point p : {Point{0, 8}, Point{15, 8}, Point{8, 0}, Point{8, 15}})
            QCOMPARE(lone[p], ramps::gold[1]);
    }

    void theWholeLayoutsShowEveryTile() {
        for (const char* name : {"blob", "godot", "gamemaker"})
            for (int number = 0; number < Blob::count; ++number)
                QVERIFY(autotileLayout(name).placeOf(Blob::numbered(number)));
    }

    void aRedrawnTileNoLongerFollowsThePieces() {
        Sheet sheet = sheetOfPieces(autotileLayout("rpgmaker"), 16);
        const Point place = redrawAutotile(sheet, 0, 20);
        QVERIFY(autotileAt(sheet, place) == std::pair(std::string("wall"), Blob::numbered(20)));
        sheet.image.pixels.fill(sheet.pieces[0].box().scaled({16, 16}), ramps::fire[0]);
        const TileImages tiles = autotilesOf(sheet, "wall").at(0).tiles;
        QVERIFY(tiles[20] == rimmedTiles(16)[20]);
        QVERIFY(tiles[21] == Grid<Pixel>({16, 16}, ramps::fire[0]));
    }

    void piecesOffTheSheetAreRefused() {
        Sheet sheet = blankSheet("small", 16, {4, 4});
        VERIFY_CONTAINS(errorOf([&] {
                            addPieces(sheet, {"wall", "13", {0, 1}}, Message("a.png"));
                        }),
                        "a.png: the layout 13 takes 5x3 tiles from column 0, row 1");
    }

    void aVariantIsDrawnAsOftenAsItWeighs() {
        Sheet sheet = blankSheet("floors", 16, {3, 1});
        sheet.roles["floor"] = {{0, 0}, {1, 0}, {2, 0}};
        sheet.setWeight({1, 0}, 3);
        sheet.setWeight({2, 0}, 0);
        const Look look = lookOfSheet(sheet);
        std::array<int, 3> drawn{};
        for (const TileId id : look.tileSet->roles[static_cast<std::size_t>(Tile::Floor)])
            ++drawn.at(look.tileSet->origins.at(id).x);
        QVERIFY(drawn[0] > 0 && drawn[1] == 3 * drawn[0] && drawn[2] == 0);

        sheet.setWeight({1, 0}, 3000);
        const auto rare = lookOfSheet(sheet).tileSet;
        const std::vector<TileId>& floors = rare->roles[static_cast<std::size_t>(Tile::Floor)];
        QCOMPARE(std::count_if(floors.begin(), floors.end(),
                               [&rare](TileId id) { return rare->origins.at(id).x == 0; }),
                 1);
    }
};

const SuiteEntry<PiecesTest> piecesTest;

} // namespace mortar::test

#include "pieces_test.moc"
