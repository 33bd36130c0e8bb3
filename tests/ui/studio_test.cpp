#include "libcore/art/looks.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/image_file.h"
#include "libcore/io/png/png.h"
#include "libcore/serialize/project.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"
#include "tests/ui/studio_jobs.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

void editAtRandom(Driver& user, Random& random) {
    const auto somewhere = [&] {
        const Rect box = user.studio().surface().box;
        return pixelAt(box.x + random.below(box.width), box.y + random.below(box.height));
    };
    const std::vector<QKeySequence> tools{Qt::Key_B,
                                          Qt::Key_E,
                                          Qt::Key_L,
                                          Qt::Key_U,
                                          Qt::Key_G,
                                          Qt::Key_M,
                                          Qt::Key_M,
                                          Qt::Key_F,
                                          Qt::Key_C,
                                          Qt::Key_W,
                                          Qt::SHIFT | Qt::Key_U,
                                          Qt::SHIFT | Qt::Key_R};
    const std::vector<QKeySequence> others{QKeySequence::Copy,
                                           QKeySequence::Cut,
                                           QKeySequence::Paste,
                                           Qt::SHIFT | Qt::Key_H,
                                           Qt::SHIFT | Qt::Key_V,
                                           Qt::Key_Right,
                                           Qt::Key_Escape,
                                           Qt::SHIFT | Qt::Key_W,
                                           Qt::Key_T,
                                           Qt::CTRL | Qt::Key_R,
                                           Qt::SHIFT | Qt::Key_N,
                                           Qt::Key_P,
                                           Qt::Key_Y,
                                           Qt::Key_BracketRight};
    user.clickRow("palette", random.between(1, 38));
    if (random.below(8) == 0)
        user.click("colourLater");
    if (random.below(20) == 0)
        user.command("mergeLayer");
    user.find("canvas")->setFocus();
    user.press(random.pick(tools));
    const QPointF from = somewhere();
    user.drag("canvas", from, somewhere());
    user.settle();
    user.press(random.pick(others));
}

} // namespace

class StudioTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void aClickCommitsThePreviewAndUndoTakesItBack() {
        Driver user;
        startOnABlankSheet(user);
        user.press(Qt::Key_F);
        const Image blank = user.studio().image();
        const auto previewed = [&] {
            user.settle();
            Grid<Pixel> pixels = blank.pixels;
            user.studio().preview().patch.apply(pixels);
            return pixels;
        };
        user.pointAt("canvas", pixelAt(20, 20));
        const Grid<Pixel> first = previewed();
        user.press(Qt::Key_R);
        const Grid<Pixel> second = previewed();
        QVERIFY(first != blank.pixels && second != first && user.studio().image() == blank);

        user.clickAt("canvas", pixelAt(20, 20));
        QVERIFY(user.studio().image().pixels == second);
        user.press(QKeySequence::Undo);
        QVERIFY(user.studio().image() == blank);
    }

    void aLargeFillCanBeCancelled() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        user.document().addSheet(blankSheet("vast", 128, {16, 16}));
        user.press(Qt::Key_F);
        user.click("tight");
        user.clickAt("canvas", pixelAt(900, 900));
        user.press(Qt::Key_Escape);
        user.settle();
        QCOMPARE(user.status(), "The fill was cancelled.");
        QCOMPARE(paintedPixels(user.studio().image()), 0);
    }

    void settingsAndPresetsOutliveTheWindow() {
        FillStyle style;
        {
            Driver user;
            user.press(Qt::CTRL | Qt::Key_2);
            user.clickTab("Fill");
            user.clickRow("presets", 2);
            user.type("max-size", "21");
            user.type("edge-buffer", "3");
            user.acceptDialog();
            user.click("savePreset");
            style = user.studio().options().style;
            QCOMPARE(style.settings.maxSize, 21);
        }
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        QVERIFY(user.studio().options().style == style);
        user.clickTab("Fill");
        QCOMPARE(user.find<QSpinBox>("edge-buffer")->value(), 3);
        user.clickRow("presets", 0);
        user.clickRow("presets", static_cast<int>(builtInPresets().size()));
        QVERIFY(user.studio().options().style == style);
    }

    void aStrokeIsOneStepAndWrapsFromARepeat() {
        Driver user;
        startOnABlankSheet(user);
        user.press(Qt::Key_T);
        user.press(Qt::SHIFT | Qt::Key_W);
        user.drag("canvas", pixelAt(14, -3), pixelAt(17, -3));
        QCOMPARE(user.document().history().count(), 1);
        QCOMPARE(paintedPixels(user.studio().image()), 4);
        for (const int x : {14, 15, 0, 1})
            QVERIFY((user.studio().image().pixels[{x, 13}]) != ramps::transparent);
    }

    void anyEditsUndoAndRedoToTheSameBytes() {
        Driver user;
        startOnABlankSheet(user);
        QUndoStack& history = user.document().history();
        std::map<int, QByteArray> saved{{0, toBytes(printProject(user.document().project()))}};
        Random random(1, Stream::Art);
        for (int edit = 0; edit < 70; ++edit) {
            editAtRandom(user, random);
            saved[history.index()] = toBytes(printProject(user.document().project()));
        }
        QVERIFY(history.count() > 30);
        const auto matches = [&] {
            return !saved.contains(history.index()) ||
                   saved[history.index()] == toBytes(printProject(user.document().project()));
        };
        while (history.canUndo()) {
            user.press(QKeySequence::Undo);
            QVERIFY(matches());
        }
        while (history.canRedo()) {
            user.command("redo");
            QVERIFY(matches());
        }
    }

    void showMeHowStepsThroughTheLatestFillWhenThePointerHasLeft() {
        Driver user;
        startOnABlankSheet(user);
        user.press(Qt::Key_L);
        user.drag("canvas", pixelAt(25, 0), pixelAt(25, 47));
        user.press(Qt::Key_F);
        user.clickAt("canvas", pixelAt(50, 20));
        user.settle();
        const QString outcome = user.status();
        user.pointAt("canvas", pixelAt(-2, -2));
        QString figures;
        user.onDialog([&] {
            user.settle();
            while (user.find("nextStep")->isEnabled())
                user.click("nextStep");
            figures = user.textOf("stepFigures");
            user.press(Qt::Key_Escape);
        });
        user.command("showMeHow");
        QCOMPARE(figures, "Step 6 of 6: " + outcome);
    }

    void anImportedSheetKeepsItsIndicesAndDrawsTheDungeon() {
        const Folder folder;
        const Image sheet{Grid<Pixel>({33, 16}, 2), {Colour{0xff102030}, Colour{}, Colour{0xff102030}}};
        Driver user;
        user.pickFile(folder.write("in.PNG", encodePng(sheet)));
        user.onDialog([&user] {
            user.type("spacing", "1");
            QCOMPARE(user.textOf("note"), "33x16 pixels make 2x1 tiles.");
            user.press(Qt::Key_Return);
        });
        user.press(QKeySequence::Open);
        user.clickTab("Roles");
        user.clickAt("tilePicker", pixelAt(20, 5));
        user.click("assignRole");
        QCOMPARE(user.studio().sheet().roles.at("floor"), (std::vector<Point>{{1, 0}}));

        user.pickFile(folder / "out.png");
        user.command("saveSheet");
        QVERIFY(loadImage(folder / "out.png") == sheet);
        user.click("useInDungeon");
        QCOMPARE(user.inspection().look().tileSet->tileSize, 16);
    }

    void aProjectSurvivesSaveAndOpen() {
        const Folder folder;
        Driver user;
        user.command("pin");
        user.click("applySuggestion");
        user.press(Qt::CTRL | Qt::Key_2);
        user.click("set-cave");
        user.pickFile(folder.write("dusk.hex", "1a1c2c\n5d275d\nb13e53\nef7d57\nffcd75\n"));
        user.acceptDialog();
        user.command("importPalette");
        const Project project = user.document().project();

        user.answerMessage("Cancel");
        QVERIFY(!user.window().close());
        user.answerMessage("Save");
        user.pickFile(folder / "work.mortar");
        user.command("Castle");
        QVERIFY(user.document().project().pins.empty());

        user.command(folder / "work.mortar");
        QVERIFY(user.document().recipe() == project.recipe && user.document().art() == project.art);
        QCOMPARE(project.art.palettes.size(), 1U);
        QVERIFY(user.document().project().pins.at(0).dungeon->contents.tiles ==
                project.pins[0].dungeon->contents.tiles);
        QCOMPARE(toBytes(printProject(user.document().project(), realFolderOf(folder / "work.mortar"))),
                 folder.read("work.mortar"));
    }
};

const SuiteEntry<StudioTest> studioTest;

} // namespace mortar::test

#include "studio_test.moc"
