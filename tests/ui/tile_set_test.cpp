#include "libcore/art/sheet_edits.h"
#include "libcore/io/png/png.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"
#include "tests/ui/studio_jobs.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

TileImages wallsOf(Driver& user) {
    return autotilesOf(user.studio().sheet(), "wall").at(0).tiles;
}

void slideToTheEnd(Driver& user, const char* slider) {
    user.find(slider)->setFocus();
    user.press(Qt::Key_End);
    user.settle();
}

} // namespace

class TileSetTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void theFirstSheetIsFinishedAndFollowsItsSettings() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        const Sheet before = user.studio().sheet();
        const QImage room = user.find("roomPreview")->grab().toImage();
        user.clickTab("Wall Face");
        slideToTheEnd(user, "moss");
        QVERIFY(wallsOf(user) != autotilesOf(before, "wall")[0].tiles &&
                user.find("roomPreview")->grab().toImage() != room);
        QVERIFY(user.studio().sheet().roles == before.roles &&
                user.studio().sheet().tileAt({}) == before.tileAt({}));
        user.press(QKeySequence::Undo);
        QVERIFY(user.studio().sheet() == before);
        QCOMPARE(user.find<QSlider>("moss")->value(), 0);
    }

    void paintedTilesAreReplacedOnlyWhenTheUserAgrees() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        const Point pixel =
            user.studio().sheet().layout.boxOf(user.studio().sheet().roles.at("wall")[3]).centre();
        user.clickAt("canvas", pixelAt(pixel.x, pixel.y));
        const TileImages painted = wallsOf(user);
        user.command("reroll");
        QVERIFY(wallsOf(user) == painted);

        user.clickTab("Wall Top");
        user.answerMessage("Cancel");
        slideToTheEnd(user, "moss");
        QVERIFY(wallsOf(user) == painted && user.find<QSlider>("moss")->value() == 0);
        user.answerMessage("Replace Them");
        user.command("makeWalls");
        QVERIFY(wallsOf(user) != painted);
    }

    void aPresetMakesItsTilesAgainWhenTheyAreGone() {
        Driver user;
        startOnABlankSheet(user);
        user.clickRow("presets", 1);
        user.document().changeRoles(0, {}, [](Sheet& sheet) { sheet.roles.clear(); });
        user.clickRow("presets", 1);
        QVERIFY(user.studio().sheet().draws("floor"));
    }

    void theLatestFillFollowsItsSettingsUntilTheNextEdit() {
        Driver user;
        startOnABlankSheet(user);
        user.press(Qt::Key_F);
        user.clickAt("canvas", pixelAt(20, 20));
        user.settle();
        std::vector seen{user.studio().image()};
        const auto isNew = [&] {
            user.settle();
            seen.push_back(user.studio().image());
            return std::count(seen.begin(), seen.end(), seen.back()) == 1;
        };
        user.choose("bond", "brick");
        QVERIFY(isNew());
        slideToTheEnd(user, "cracks");
        QVERIFY(isNew());
        user.command("reroll");
        QVERIFY(isNew());
        QCOMPARE(user.document().history().count(), 1);

        user.press(QKeySequence::Undo);
        user.choose("bond", "ashlar");
        user.settle();
        QCOMPARE(paintedPixels(user.studio().image()), 0);
        user.command("reroll");
        VERIFY_CONTAINS(user.status(), "There is no fill to repeat");
    }

    void aFillKeepsItsLookOnASheetWithAnotherPalette() {
        const Folder folder;
        const Palette colours{{0xffff00ff}, {0xff00ff00}, {0xffd0d0d8}, {0xff202028}, {0xff9090a0},
                              {0xff505060}, {0xffff8000}, {0xff707080}, {0xffff0000}, {0xff00ffff},
                              {0xffffff00}, {0xff0000ff}, {0xff383848}};
        Driver user;
        user.acceptDialog();
        user.window().open(folder.write("own.png", encodePng(Image{Grid<Pixel>({64, 64}), colours})));
        user.press(Qt::Key_F);
        user.clickAt("canvas", pixelAt(20, 20));
        user.settle();
        QVERIFY(user.studio().image().palette == colours);
        for (const Pixel pixel : user.studio().image().pixels.cells())
            QVERIFY(QColor(colours[pixel].argb).saturation() < 128);
    }

    void theAutotilesFollowThePiecesUntilOneIsRedrawn() {
        Driver user;
        startOnABlankSheet(user);
        user.clickTab("Autotiles");
        user.choose("autotileLayout", "Block with inner corners");
        user.click("layPieces");
        user.clickAt("canvas", pixelAt(20, 3));
        QTRY_COMPARE(user.studio().sheet().tiles(), (Size{6, 3}));
        user.clickAt("canvas", pixelAt(17, 1));
        QCOMPARE(Ink(PaletteIndex{static_cast<int>(wallsOf(user)[0][{1, 1}])}), user.studio().options().pen);

        user.clickRow("autotiles", 0);
        QCOMPARE(user.textOf("autotileLabel"), "This tile joins no neighbour.");
        user.click("redrawAutotile");
        user.clickAt("canvas", pixelAt(18, 1));
        QCOMPARE((wallsOf(user)[0][{2, 1}]), ramps::transparent);
        user.click("cutAutotile");
        QVERIFY((wallsOf(user)[0][{2, 1}]) != ramps::transparent);
    }

    void newPiecesMayJoinTheWallsAsAVariantWithAWeight() {
        const Folder folder;
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        user.clickTab("Autotiles");
        user.answerMessage("As a Variant");
        user.click("startPieces");
        user.type("autotileWeight", "0.5");
        QCOMPARE(autotilesOf(user.studio().sheet(), "wall").size(), 4U);
        user.pickFile(folder / "set.tsx");
        user.command("saveSheet");
        QCOMPARE(folder.read("set.tsx").count("probability=\"0.5\""), Blob::count);
    }

    void theArtistsOwnColoursReachTheDungeonUnchanged() {
        const Folder folder;
        QByteArray lines;
        for (int entry = 0; entry < 100; ++entry)
            lines +=
                QColor::fromHsv(entry * 37 % 360, entry * 2, 55 + entry * 2).name().mid(1).toLatin1() + '\n';
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        user.pickFile(folder.write("mine.hex", lines));
        user.onDialog([&user] {
            user.click("paintInPalette");
            user.press(Qt::Key_Return);
        });
        user.command("importPalette");
        user.clickRow("palette", 77);
        user.clickAt("canvas", pixelAt(8, 8));
        user.click("useInDungeon");
        const Look look = user.inspection().look();
        const TileId floor = look.tileSet->roles[static_cast<std::size_t>(Tile::Floor)].at(0);
        const Pixel pixel = look.tileSet->sheet[look.tileSet->pixelsOf(floor).centre()];
        QCOMPARE(look.palette.colours[pixel].argb, QColor::fromHsv(77 * 37 % 360, 154, 209).rgba());
    }
};

const SuiteEntry<TileSetTest> tileSetTest;

} // namespace mortar::test

#include "tile_set_test.moc"
