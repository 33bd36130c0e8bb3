#include "tests/support/aseprite.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"
#include "tests/ui/studio_jobs.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

/// Rows of '#' and '.', with a slash between them.
QString sketchOf(Driver& user, const Rect& area) {
    QString rows;
    forEachPoint(area, [&](Point p) {
        rows += p.x == area.x && p.y > area.y ? "/" : "";
        rows += user.studio().image().colourAt(p).alpha() > 0 ? '#' : '.';
    });
    return rows;
}

void drawThrough(Driver& user, const QList<QPointF>& places, Qt::MouseButton button = Qt::LeftButton) {
    user.dragThrough("canvas", places, {}, button);
}

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void shiftDrawsALineAltPicksAndTheRightButtonErases() {
        Driver user;
        startOnABlankSheet(user);
        const Ink first = user.studio().options().pen;
        user.clickAt("canvas", pixelAt(0, 0));
        user.drag("canvas", pixelAt(4, 0), pixelAt(4, 0), Qt::ShiftModifier);
        drawThrough(user, {pixelAt(2, 0)}, Qt::RightButton);
        QCOMPARE(sketchOf(user, {0, 0, 6, 1}), "##.##.");

        user.clickRow("palette", 5);
        user.drag("canvas", pixelAt(1, 0), pixelAt(1, 0), Qt::AltModifier);
        QVERIFY(user.studio().options().pen == first);
        user.press(Qt::Key_X);
        drawThrough(user, {pixelAt(5, 0)}, Qt::RightButton);
        QVERIFY((user.studio().image().pixels[{5, 0}]) == (user.studio().image().pixels[{0, 0}]));
    }

    void aPixelPerfectStrokeHasNoDoubledCornersNorHasItsMirror() {
        Driver user;
        startOnABlankSheet(user);
        user.press(Qt::Key_P);
        user.press(Qt::Key_Y);
        drawThrough(user, {pixelAt(16, 0), pixelAt(17, 0), pixelAt(17, 1), pixelAt(18, 1), pixelAt(18, 2)});
        QCOMPARE(sketchOf(user, {16, 0, 3, 3}), "#../.#./..#");
        QCOMPARE(sketchOf(user, {29, 0, 3, 3}), "..#/.#./#..");
        user.press(QKeySequence::Undo);
        QCOMPARE(paintedPixels(user.studio().image()), 0);
    }

    void shadingTakesOneStepAStrokeAndStopsAtTheEndOfTheRamp() {
        Driver user;
        startOnABlankSheet(user);
        user.clickRow("palette", static_cast<int>(ramps::water[1]));
        user.clickAt("canvas", pixelAt(1, 1));
        user.press(Qt::Key_S);
        drawThrough(user, {pixelAt(0, 1), pixelAt(3, 1), pixelAt(0, 1)});
        QCOMPARE((user.studio().image().pixels[{1, 1}]), ramps::water[2]);
        for (int stroke = 0; stroke < 4; ++stroke)
            drawThrough(user, {pixelAt(1, 1)}, Qt::RightButton);
        QCOMPARE((user.studio().image().pixels[{1, 1}]), ramps::water[0]);
        QCOMPARE(paintedPixels(user.studio().image()), 1);
    }

    void theWandSelectsAShapeThatTurnsAndIsRecoloured() {
        Driver user;
        startOnABlankSheet(user);
        drawThrough(user, {pixelAt(1, 1), pixelAt(1, 3), pixelAt(3, 3)});
        user.clickAt("canvas", pixelAt(3, 1));
        user.press(Qt::Key_W);
        user.clickAt("canvas", pixelAt(1, 2));
        user.command("rotateLeft");
        QCOMPARE(sketchOf(user, {1, 1, 3, 3}), "..#/..#/###");
        user.command("rotateLeft");
        user.command("rotateLeft");
        QCOMPARE(sketchOf(user, {1, 1, 3, 3}), "###/#../#..");
        user.command("rotateLeft");
        QCOMPARE(sketchOf(user, {1, 1, 3, 3}), "#.#/#../###");

        user.clickRow("palette", 5);
        user.press(Qt::SHIFT | Qt::Key_R);
        user.clickAt("canvas", pixelAt(1, 1));
        QVERIFY((user.studio().image().pixels[{3, 3}]) == 5 && (user.studio().image().pixels[{3, 1}]) != 5);
    }

    void anEllipseFillsItsBox() {
        Driver user;
        startOnABlankSheet(user);
        user.press(Qt::SHIFT | Qt::Key_U);
        user.drag("canvas", pixelAt(4, 4), pixelAt(0, 0));
        QCOMPARE(sketchOf(user, {0, 0, 5, 5}), ".###./#...#/#...#/#...#/.###.");
    }

    void layersHideFadeAndAreSaved() {
        const Folder folder;
        Driver user;
        startOnABlankSheet(user);
        user.clickAt("canvas", pixelAt(0, 0));
        user.clickTab("Layers");
        user.command("addLayer");
        user.clickAt("canvas", pixelAt(1, 0));
        user.press(Qt::Key_E);
        user.clickAt("canvas", pixelAt(0, 0));
        QCOMPARE(sketchOf(user, {0, 0, 2, 1}), "##");

        user.find("layers")->setFocus();
        user.press(Qt::Key_Space);
        QCOMPARE(sketchOf(user, {0, 0, 2, 1}), "#.");
        user.clickAt("canvas", pixelAt(1, 0));
        VERIFY_CONTAINS(user.status(), "The layer Layer 2 is hidden");
        user.find("opacity")->setFocus();
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.studio().sheet().layers.at(1).opacity, 204);

        const Sheet sheet = user.studio().sheet();
        user.document().save(folder / "a.mortar");
        user.window().open(folder / "a.mortar");
        QVERIFY(user.studio().sheet() == sheet);
    }

    void anAsepriteFileIsFollowedWithItsLayers() {
        const Folder folder;
        const auto sprite = [](Pixel top) {
            return SpriteWriter({48, 24})
                .layer({"stone", Grid<Pixel>({48, 24}, 0xff808080)})
                .layer({"moss", Grid<Pixel>({1, 1}, top)})
                .bytes(24);
        };
        Driver user;
        user.acceptDialog();
        user.window().open(folder.write("set.aseprite", sprite(0xff00ff00)));
        QCOMPARE(user.studio().sheet().tiles(), (Size{2, 1}));
        folder.write("set.aseprite", sprite(0xff008000));
        QTRY_COMPARE((user.studio().sheet().layers.at(1).pixels[{0, 0}]), 0xff008000);
    }

    void afterAClickInAPanelSpacePansAndTheToolKeysWork() {
        Driver user;
        startOnABlankSheet(user);
        user.click("tileWeight");
        user.press(Qt::Key_E);
        QVERIFY(user.window().findChild<QAction*>("eraser")->isChecked());
        user.click("max-size");
        user.press(Qt::Key_L);
        QVERIFY(user.window().findChild<QAction*>("line")->isChecked());

        auto* canvas = user.find<QGraphicsView>("canvas");
        const QPoint before = canvas->mapFromScene(QPointF());
        QEnterEvent coming({}, {}, {});
        QApplication::sendEvent(canvas, &coming);
        QTest::keyPress(user.find("max-size"), Qt::Key_Space);
        user.drag("canvas", pixelAt(2, 2), pixelAt(9, 2));
        QCOMPARE(paintedPixels(user.studio().image()), 0);
        QVERIFY(canvas->mapFromScene(QPointF()) != before);
    }

    void saveSheetKeepsItsOwnFolder() {
        const Folder art;
        const Folder projects;
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        user.pickFile(art / "a.png");
        user.command("saveSheet");
        user.pickFile(projects / "a.mortar");
        user.press(QKeySequence::Save);
        user.pickFile("b.png");
        user.command("saveSheet");
        QCOMPARE(art.names(), (QStringList{"a.png", "b.png"}));
    }
};

const SuiteEntry<PaintingTest> paintingTest;

} // namespace mortar::test

#include "painting_test.moc"
