#include "libcore/art/built_in/built_in_art.h"
#include "libcore/art/dressing.h"
#include "libcore/art/looks.h"
#include "libcore/art/sheet.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/image/oklab.h"
#include "libcore/io/draw/qt_image.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

QImage sampleIn(const Look& look) {
    const LevelContents room = sampleRoom({9, 6});
    const Image picture = drawContents(room, look, room.tiles.bounds());
    return toQImage(picture, picture.pixels.bounds());
}

} // namespace

class SheetTest : public QObject {
    Q_OBJECT

private slots:
    void spacingNeedsNoGapAfterTheLastTile() {
        QCOMPARE((SheetLayout{16, 0, 1}.tilesIn({33, 16})), (Size{2, 1}));
        QCOMPARE((SheetLayout{16, 0, 1}.tilesIn({32, 16})), (Size{1, 1}));
        QVERIFY(!(SheetLayout{16, 0, 1}.tileAt({16, 3}, {33, 16})));
    }

    void newTilesGoBelowPaintThatIsCutOffByTheEdge() {
        Sheet sheet = blankSheet("cut", 16, {4, 1});
        sheet.image.pixels = Grid<Pixel>({64, 40}, 1);
        QCOMPARE(makeRoomFor(sheet, {2, 2}).y, 3);
    }

    void growingKeepsEveryTileAndRole() {
        Sheet sheet = blankSheet("stones", 16, {3, 1});
        makeFloors(sheet, plainStonework(builtInPresets()[0], 16));
        const Sheet before = sheet;
        resizeSheet(sheet, {9, 4});
        QVERIFY(sheet.roles == before.roles);
        for (const Point tile : sheet.roles.at("floor"))
            QVERIFY(sheet.tileAt(tile) == before.tileAt(tile));
    }

    void everyPresetGivesEightSmallVariantsOnAnySeed() {
        for (Seed seed = 0; seed < 60; ++seed) {
            Sheet sheet = blankSheet("stones", 16, {8, 1});
            Stonework stonework = plainStonework(builtInPresets()[seed % builtInPresets().size()], 16);
            stonework.seed = seed;
            stonework.floorVariants = 8;
            VERIFY_CONTAINS(makeFloors(sheet, stonework), "Made 8 floor variants");
        }
    }

    void aTileTooSmallForVariantsSaysSo() {
        Sheet sheet = blankSheet("tiny", 8, {8, 1});
        VERIFY_CONTAINS(makeFloors(sheet, {.floorVariants = 40}), "too small");
    }

    void aCopyOfABuiltInSetDrawsTheSame() {
        const NamedPalette& palette = builtInPalettes()[3];
        for (const StoneStyle& style : builtInStoneStyles()) {
            Sheet copy = drawBuiltInSheet(style, modelTile);
            copy.image.palette = palette.colours;
            QCOMPARE(sampleIn(lookOfSheet(copy)), sampleIn(chooseLook(0, {palette.name, style.name})));
        }
    }

    void emptyRolesFallBackToBuiltInTiles() {
        QCOMPARE(sampleIn(lookOfSheet(blankSheet("blank", 24, {1, 1}))), sampleIn(modelLook()));
    }

    void reorderingThePaletteKeepsTheLook() {
        Sheet sheet = *builtInSheet(0);
        const QImage before = toQImage(sheet.image, sheet.image.pixels.bounds());
        swapPaletteEntries(sheet, ramps::floor[2], ramps::wall[4]);
        QCOMPARE(toQImage(sheet.image, sheet.image.pixels.bounds()), before);
        QCOMPARE(sampleIn(lookOfSheet(sheet, builtInPalettes()[5])),
                 sampleIn({builtInPalettes()[5], modelLook().tileSet}));
    }

    void stonesKeepToGreysWhereAPaletteHasSome() {
        Palette palette;
        for (int step = 0; step < 12; ++step)
            palette.push_back({QColor::fromHsv(30 * step, 200, 70 + 15 * step).rgba()});
        for (const int grey : {30, 70, 120, 180})
            palette.push_back({qRgb(grey, grey, grey + 15)});
        const RampMapping mapping = mapOntoRamps(palette, modelLook().palette.colours);
        for (const Ramp& ramp : {ramps::floor, ramps::wall})
            for (int step = 0; step < ramp.count; ++step)
                QVERIFY(mapping[ramp[step]] >= 12);
    }

    void mergingAnyLayersOfSolidPixelsKeepsThePicture() {
        Random random(1, Stream::Art);
        Sheet sheet = blankSheet("layered", 8, {2, 2});
        for (int layer = 0; layer < 4; ++layer)
            addLayer(sheet, layer, "more", "first");
        Grid<Pixel> topmost = sheet.image.pixels;
        for (Layer& layer : sheet.layers)
            forEachPoint(topmost.bounds(), [&](Point p) {
                if (random.below(3) == 0)
                    topmost[p] = layer.pixels[p] = random.between(1, 30);
            });
        flattenSheet(sheet, topmost.bounds());
        for (; layerCount(sheet) > 1; mergeLayerDown(sheet, random.between(1, layerCount(sheet) - 1)))
            QVERIFY(sheet.image.pixels == topmost);
        QVERIFY(sheet.image.pixels == topmost && sheet.layers.empty());
    }

    void everySetIsMadeAtEverySizeAndKnownAgain() {
        for (const StoneSet& set : builtInStoneSets()) {
            for (const int size : {8, 16, 24, 32}) {
                Sheet sheet = blankSheet("set", size, {12, 1});
                const RampInks inks = rampInksOf(sheet, {});
                layStonework(sheet, set.forTiles(size), {Tile::Floor, Tile::Wall}, inks);
                QVERIFY(sheet.image.palette == modelLook().palette.colours);
                QVERIFY(isAsMade(sheet, Tile::Floor, inks) && isAsMade(sheet, Tile::Wall, inks));
                sheet.image.pixels[{0, 0}] = ramps::fire[0];
                QVERIFY(!isAsMade(sheet, Tile::Floor, inks));
            }
        }
    }

    void anyPaletteIsMappedFromDarkToLight() {
        for (Seed seed = 0; seed < 20; ++seed) {
            Random random(seed, Stream::Art);
            Palette palette(random.between(4, 64));
            for (Colour& colour : palette)
                colour = {static_cast<std::uint32_t>(random.next()) | black.argb};
            const Palette mapped = mappedColours(palette, mapOntoRamps(palette, modelLook().palette.colours));
            for (const Ramp& ramp : ramps::all)
                for (int step = 1; step < ramp.count; ++step)
                    QVERIFY(Oklab(mapped[ramp[step - 1]]).lightness <= Oklab(mapped[ramp[step]]).lightness);
            QVERIFY(mapped[ramps::floor[1]] != mapped[ramps::floor[2]]);
        }
    }
};

const SuiteEntry<SheetTest> sheetTest;

} // namespace mortar::test

#include "sheet_test.moc"
