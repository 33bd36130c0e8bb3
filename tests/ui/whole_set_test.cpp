#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/art/sheet_tracing.h"
#include "libui/pixel/pixel_drawing.h"
#include "tests/support/suite.h"
#include "tests/ui/jobs.h"
#include "tests/ui/studio_jobs.h"

#include <QTest>

namespace mortar::test {

class WholeSetTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void theManualsStepsGiveFacesADoorAndMovingWater() {
        Driver user;
        makeAWholeSet(user, [](const QString&) {});
        const Sheet& sheet = user.studio().sheet();
        const std::shared_ptr<const TileSet> set = lookOfSheet(sheet).tileSet;
        QCOMPARE(set->faces.height, 1);
        QVERIFY(sheet.blockOf("locked door top") == Block::of({2, 1}));
        const TileId open = set->role(Tile::Water).back();
        QCOMPARE(set->animations.at(open).at(3).milliseconds, 150);
        QVERIFY(ramps::water.holds(set->sheet[set->pixelsOf(open).centre()]));
    }

    void framesAreAddedPaintedAndTakenBack() {
        Driver user;
        startOnABlankSheet(user);
        user.clickAt("canvas", pixelAt(1, 1));
        user.clickTab("Frames");
        user.click("addFrame");
        QVERIFY(user.studio().options().tiles == cellAt({1, 0}));
        user.clickAt("canvas", pixelAt(18, 2));
        const AnimatedTile tile = user.studio().sheet().framesOf({});
        QVERIFY(paintedPixels({tile.frames.at(1), user.studio().image().palette}) == 2);
        user.click("frameEarlier");
        QVERIFY(user.studio().sheet().framesOf({}).frames[0] == tile.frames[1]);
        user.press(QKeySequence::Undo);
        user.click("removeFrame");
        QVERIFY(!user.studio().sheet().isAnimated({}));
        user.drag("framePicker", pixelAt(3, 20), pixelAt(40, 20));
        user.click("framesFromTiles");
        QCOMPARE(user.studio().sheet().animations.at({0, 1}).size(), 3U);
    }

    void aWrongLayoutIsPointedOut() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        const Point corner = user.studio().sheet().roles.at("wall")[0] - Point{0, 3};
        user.clickTab("Autotiles");
        user.choose("autotileLayout", "Dual grid");
        user.click("layPieces");
        user.answerMessage("Use That Layout");
        user.answerMessage("In Their Place");
        user.clickAt("canvas", pixelAt(corner.x * 16 + 3, corner.y * 16 + 3));
        QTRY_COMPARE(user.studio().sheet().pieces.size(), 1U);
        QCOMPARE(user.studio().sheet().pieces[0].layout, "godot");
    }

    void aLayoutIsRecognisedAtTheFirstClick() {
        Driver user;
        startOnABlankSheet(user, {4, 4});
        user.studio().changeSheet({}, [&user](Sheet& sheet) {
            putInLayout(sheet, builtInAutotilesFor(sheet, "wall", user.studio().rampInks()),
                        autotileLayout("dual-grid"));
        });
        user.clickTab("Autotiles");
        user.click("layPieces");
        user.clickAt("canvas", pixelAt(3, 3));
        QTRY_COMPARE(user.studio().sheet().pieces.size(), 1U);
        QCOMPARE(user.studio().sheet().pieces[0].layout, "dual-grid");
    }

    void aFillCoversASelectionAndWrapKeepsIt() {
        Driver user;
        startOnABlankSheet(user);
        user.drag("canvas", pixelAt(0, 0), pixelAt(40, 40));
        user.command("select");
        user.drag("canvas", pixelAt(4, 4), pixelAt(35, 35));
        user.command("wrap");
        const Rect box{4, 4, 32, 32};
        QVERIFY(user.studio().surface() == (Surface{box, true}) &&
                user.studio().options().selection == Marquee{box});
        user.command("stones");
        user.clickAt("canvas", pixelAt(10, 10));
        QTRY_VERIFY(paintedPixels(user.studio().image()) > box.size().area() / 2);
        QCOMPARE(user.studio().pixels().copy({36, 0, 20, 30}), (Grid<Pixel>({20, 30})));
    }

    void lassoShapesDitherAndCopiedLayers() {
        Driver user;
        startOnABlankSheet(user);
        user.command("lasso");
        user.dragThrough("canvas", {pixelAt(0, 0), pixelAt(9, 0), pixelAt(0, 9)}, {}, Qt::LeftButton);
        user.command("rectangle");
        user.command("fillShapes");
        user.drag("canvas", pixelAt(0, 0), pixelAt(20, 20));
        QCOMPARE(paintedPixels(user.studio().image()), 55);
        user.command("deselect");
        user.command("dither");
        user.drag("canvas", pixelAt(30, 0), pixelAt(39, 9));
        QCOMPARE(paintedPixels(user.studio().image()), 105);
        user.command("duplicateLayer");
        QVERIFY(user.studio().sheet().layers.at(1).pixels == user.studio().sheet().layers[0].pixels);
    }

    void aClickInTheRoomFindsItsTileOrPaintsIt() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        QWidget* preview = user.find("roomPreview");
        const QRectF box = preview->rect().adjusted(6, 6, -6, -6);
        const LevelContents room = sampleRoomFor(box, 16);
        const QRect shown = crispPlaceIn(box, {room.tiles.width() * 16, room.tiles.height() * 16});
        const QPoint onWall = shown.topLeft() + QPoint(5, 24) * shown.width() / (room.tiles.width() * 16);
        const Image before = user.studio().image();
        QTest::mouseClick(preview, Qt::LeftButton, {}, onWall);
        const Point tile = user.studio().options().tiles.origin();
        QVERIFY(includes(user.studio().sheet().roles.at("wall"), tile) && user.studio().image() == before);
        user.click("paintInRoom");
        QTest::mouseClick(preview, Qt::LeftButton, {}, onWall);
        QCOMPARE((user.studio().sheet().tileAt(tile)[{5, 8}]), ramps::gold[1]);
        user.type("brushSize", "32");
        QTest::mouseClick(preview, Qt::LeftButton, {}, onWall);
        QCOMPARE(std::ranges::count(user.studio().pixels().cells(), ramps::gold[1]), 16 * 16);
    }

    void theMapPlaysUntilItIsToldNotTo() {
        Driver user;
        user.command("walk");
        QWidget* map = user.find("map");
        const QImage first = map->grab().toImage();
        QTRY_VERIFY(map->grab().toImage() != first);
        user.command("animate");
        const QImage still = map->grab().toImage();
        QTest::qWait(300);
        QCOMPARE(map->grab().toImage(), still);
    }
};

const SuiteEntry<WholeSetTest> wholeSetTest;

} // namespace mortar::test

#include "whole_set_test.moc"
