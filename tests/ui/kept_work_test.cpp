#include "libcore/art/looks.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/tiled/tileset_file.h"
#include "libcore/recipe/recipe.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libui/dungeon/map_view.h"
#include "tests/support/folder.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"
#include "tests/ui/editing_jobs.h"

#include <QtWidgets>

namespace mortar::test {

class KeptWorkTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void exportingAgainAsksBeforeItReplacesAnEdit() {
        const Folder folder;
        Driver user;
        user.onDialog([&] {
            user.type("exportFolder", folder.path());
            user.type("exportName", "map");
            user.settle();
            user.click("exportNow");
        });
        user.command("export");
        const auto exportAgain = [&user] {
            user.press(Qt::Key_F5);
            user.settle();
        };
        const QByteArray first = folder.read("map.tmx");
        user.type("seed", "1");
        user.settle();
        exportAgain();
        QVERIFY(folder.read("map.tmx") != first);
        folder.write("map.tmx", "edited in Tiled");
        user.acceptDialog();
        exportAgain();
        QCOMPARE(folder.read("map.tmx"), "edited in Tiled");
        user.answerMessage("Replace");
        exportAgain();
        QVERIFY(folder.read("map.tmx").startsWith("<?xml"));

        user.drag("map", placeInRoom(user, "boss"), placeInRoom(user, "boss") - QPointF(48, 0));
        exportAgain();
        const QByteArray edited = folder.read("map.tmx");
        user.command("showDungeon");
        VERIFY_CONTAINS(user.find<MapView>("map")->caption(), "The edited one is under Verdict > Pinned");
        user.answerMessage("Cancel");
        exportAgain();
        QCOMPARE(folder.read("map.tmx"), edited);
    }

    void neitherSideOfAConflictIsLostToEnter() {
        const Folder folder;
        Driver user;
        user.pickFile(folder / "work.mortar");
        user.press(QKeySequence::Save);
        folder.write("work.mortar", "{ half typed");
        user.acceptDialog();
        user.press(QKeySequence::Save);
        QCOMPARE(folder.read("work.mortar"), "{ half typed");

        user.document().changeLook({"moss"});
        bool asked = false;
        user.onDialog([&] {
            user.press(Qt::Key_Return);
            asked = true;
        });
        folder.write("work.mortar", toBytes(printProject({builtInRecipe("temple")})));
        QTRY_VERIFY(asked);
        QCOMPARE(user.document().project().look.palette, "moss");
    }

    void quittingAsksIfTheFileHasGone() {
        const Folder folder;
        Driver user;
        user.pickFile(folder / "work.mortar");
        user.press(QKeySequence::Save);
        QVERIFY(QFile::remove(folder / "work.mortar"));
        user.answerMessage("Save");
        QVERIFY(user.window().close());
        QVERIFY(QFile::exists(folder / "work.mortar"));
    }

    void theChosenLookIsSavedAndUndoShowsWhereItActs() {
        const Folder folder;
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        user.click("set-cave");
        user.click("useInDungeon");
        user.pickFile(folder / "work.mortar");
        user.press(QKeySequence::Save);
        user.press(QKeySequence::Undo, 2);
        QCOMPARE(user.status(), "Undone: Change stonework");
        QVERIFY(user.find("canvas")->isVisible());

        user.answerMessage("Discard");
        user.window().open(folder / "work.mortar");
        user.settle();
        QCOMPARE(user.inspection().look().tileSet->name, "my tiles");
    }

    void aRenamedSheetStaysOnTheDungeonAndItsPins() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        user.click("useInDungeon");
        user.press(Qt::CTRL | Qt::Key_1);
        user.press(Qt::CTRL | Qt::Key_D);
        user.press(Qt::CTRL | Qt::Key_2);
        user.onDialog([&] {
            user.write("My Tiles");
            user.press(Qt::Key_Return);
        });
        user.command("sheetProperties");
        QCOMPARE(user.document().project().pins.at(0).look.tileSet, "My Tiles");
        QCOMPARE(user.inspection().look().tileSet->name, "My Tiles");
        user.press(QKeySequence::Undo);
        QCOMPARE(user.document().project().look.tileSet, "my tiles");
        user.command("addLayer");
        QCOMPARE(user.status(), "");
    }

    void ofOneDungeonInTwoLooksTheChosenOneIsUnpinned() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_D);
        const LookChoice first = user.document().project().pins.at(0).look;
        user.clickRow("looks", 2, 1);
        user.press(Qt::CTRL | Qt::Key_D);
        user.clickRow("pins", 0);
        user.clickRow("pins", 1);
        user.click("unpin");
        QVERIFY(user.document().project().pins.size() == 1 &&
                user.document().project().pins[0].look == first);
    }

    void artThatAPinUsesIsRemovedOnlyWhenTheUserAgrees() {
        Driver user;
        user.document().addSheet(blankSheet("second", 16, {1, 1}));
        user.press(Qt::CTRL | Qt::Key_2);
        user.click("useInDungeon");
        user.press(Qt::CTRL | Qt::Key_D);
        user.press(Qt::CTRL | Qt::Key_2);
        user.answerMessage("Cancel");
        user.command("removeSheet");
        VERIFY_CONTAINS(user.lastMessage(), "1 pinned dungeon is drawn with second");
        QCOMPARE(user.document().art().sheets.size(), 2U);
        user.answerMessage("Remove");
        user.command("removeSheet");
        QCOMPARE(user.document().art().sheets.size(), 1U);
    }

    void anotherRecipeGoesIntoASavedProjectOnlyWhenTheUserSaysSo() {
        const Folder folder;
        const QString recipe = folder.write("r.json", toBytes(printRecipe(builtInRecipe("tutorial"))));
        Driver user;
        user.pickFile(folder / "work.mortar");
        user.press(QKeySequence::Save);
        user.answerMessage("Cancel");
        user.window().open(recipe);
        QCOMPARE(user.recipe().name, "Castle");
        user.answerMessage("Replace");
        user.window().open(recipe);
        QVERIFY(user.recipe().name == "Tutorial" && user.document().path() == folder / "work.mortar");

        user.press(QKeySequence::Undo);
        copyExample(folder);
        user.acceptDialog();
        user.window().open(folder / "cellars/rooms");
        QVERIFY(!user.recipe().sources.empty() && user.document().path().isEmpty());
    }

    void undoLetsGoOfARecipesFile() {
        const Folder folder;
        Driver user;
        user.window().open(folder.write("r.json", toBytes(printRecipe(builtInRecipe("tutorial")))));
        QCOMPARE(user.document().recipePath(), folder / "r.json");
        user.press(QKeySequence::Undo);
        QCOMPARE(user.document().recipePath(), "");
    }

    void aPresetOfTheFirstReleaseKeepsItsEntriesOfALongPalette() {
        QSettings().setValue("presets/size", 1);
        QSettings().setValue("presets/1/name", "old");
        QSettings().setValue("presets/1/outline", "200");
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        user.clickTab("Fill");
        user.clickRow("presets", static_cast<int>(builtInPresets().size()));
        QVERIFY(user.studio().options().style.outline == Ink(PaletteIndex{200}));
    }

    void shrinkingASheetAsksBeforeItCutsTilesOff() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        const Sheet before = user.studio().sheet();
        for (const char* answer : {"Cancel", "Cut Off"}) {
            QVERIFY(user.studio().sheet() == before);
            user.onDialog([&] {
                user.type("rows", "1");
                user.press(Qt::Key_Return);
            });
            user.answerMessage(answer);
            user.command("sheetProperties");
            VERIFY_CONTAINS(user.lastMessage(), "cuts off 153 tiles");
        }
        QCOMPARE(user.studio().sheet().tiles().height, 1);
    }

    void aTypeSetInTiledArrivesBesideThePaintFromHere() {
        const Folder folder;
        Sheet sheet = blankSheet("art", 16, {4, 2});
        sheet.roles["floor"] = {{0, 0}, {1, 0}};
        writeFiles(sheetFiles(sheet, folder / "art.tsx"));
        Driver user;
        user.window().open(folder / "art.tsx");
        user.press(Qt::Key_B);
        user.clickAt("canvas", {3.5, 3.5});
        folder.write("art.tsx", folder.read("art.tsx").replace("</tileset>",
                                                               R"(<tile id="1" type="barrel"/></tileset>)"));
        QTRY_VERIFY(user.studio().sheet().roles.contains("barrel"));
        QVERIFY(user.studio().image() != sheet.image);
    }

    void typingInTheListOfAttemptsLooksAtNoRows() {
        Driver user;
        user.choose("attemptFilter", "All attempts");
        const QAbstractItemModel* model = user.find<QAbstractItemView>("attempts")->model();
        QVERIFY(model->match(model->index(0, 0), Qt::DisplayRole, "#").isEmpty());
    }
};

const SuiteEntry<KeptWorkTest> keptWorkTest;

} // namespace mortar::test

#include "kept_work_test.moc"
