#include "libcore/art/built_in_art.h"
#include "libcore/art/dressing.h"
#include "libcore/art/fill_style.h"
#include "libcore/art/looks.h"
#include "libcore/art/sheet.h"
#include "libcore/art/sheet_look.h"
#include "libcore/draw/qt_image.h"
#include "libcore/furnish/sample_room.h"
#include "libcore/pixel/palette_tools.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

QImage sampleIn(const Look& look) {
    const Furnishing room = sampleRoom({9, 6});
    const Image picture = drawFurnishing(room, look, room.tiles.bounds());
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

    void growingKeepsEveryTileAndRole() {
        Sheet sheet = blankSheet("stones", 16, {3, 1});
        makeFloorVariants(sheet, builtInPresets()[0].appliedTo({}, 16), 1, 3);
        const Sheet before = sheet;
        resizeSheet(sheet, {9, 4}, 0);
        QVERIFY(sheet.roles == before.roles);
        for (const Point tile : sheet.roles.at("floor"))
            QVERIFY(sheet.tileAt(tile) == before.tileAt(tile));
    }

    void everyPresetGivesEightSmallVariantsOnAnySeed() {
        for (Seed seed = 0; seed < 60; ++seed) {
            Sheet sheet = blankSheet("stones", 16, {8, 1});
            const FillPreset& preset = builtInPresets()[seed % builtInPresets().size()];
            VERIFY_CONTAINS(makeFloorVariants(sheet, preset.appliedTo({}, 16), seed, 8),
                            "Made 8 floor variants");
        }
    }

    void aTileTooSmallForVariantsSaysSo() {
        Sheet sheet = blankSheet("tiny", 8, {8, 1});
        VERIFY_CONTAINS(makeFloorVariants(sheet, {}, 1, 40), "too small");
    }

    void aCopyOfABuiltInSetDrawsTheSame() {
        const NamedPalette& palette = builtInPalettes()[3];
        for (const StoneStyle& style : builtInStoneStyles()) {
            const Sheet copy = editableCopy(buildTileSet(builtInSprites(), style), palette.colours);
            QCOMPARE(sampleIn(lookOfSheet(copy, std::nullopt, modelLook())),
                     sampleIn(chooseLook(0, {palette.name, style.name})));
        }
    }

    void emptyRolesFallBackToBuiltInTiles() {
        QCOMPARE(sampleIn(lookOfSheet(blankSheet("blank", 24, {1, 1}), std::nullopt, modelLook())),
                 sampleIn(modelLook()));
    }

    void reorderingThePaletteKeepsTheLook() {
        Sheet sheet = editableCopy(*modelLook().tileSet, modelLook().palette.colours);
        const QImage before = toQImage(sheet.image, sheet.image.pixels.bounds());
        swapPaletteEntries(sheet, ramps::floor[2], ramps::wall[4]);
        QCOMPARE(toQImage(sheet.image, sheet.image.pixels.bounds()), before);
        QCOMPARE(sampleIn(lookOfSheet(sheet, builtInPalettes()[5], modelLook())),
                 sampleIn({builtInPalettes()[5], modelLook().tileSet}));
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
                    QVERIFY(lightness(mapped[ramp[step - 1]]) <= lightness(mapped[ramp[step]]));
            QVERIFY(mapped[ramps::floor[1]] != mapped[ramps::floor[2]]);
        }
    }
};

const SuiteEntry<SheetTest> sheetTest;

} // namespace mortar::test

#include "sheet_test.moc"
