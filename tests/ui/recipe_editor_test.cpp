#include "libcore/io/json/project_loading.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libui/dungeon/inspection.h"
#include "libui/dungeon/map_view.h"
#include "tests/support/always_true.h"
#include "tests/support/folder.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace mortar::test {
namespace {

/// Empty if the list is hidden.
QString firstFinding(Driver& user) {
    const auto* findings = user.window().findChild<QListWidget*>("findings");
    return findings->isVisible() ? findings->item(0)->text() : QString();
}

} // namespace

class RecipeEditorTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void aCycleAndALockAreBuiltFromNothingAndExported() {
        const Folder folder;
        Driver user;
        user.press(QKeySequence::New);
        user.drag("graph", user.placeOfRoom("start") + QPointF(58, 0),
                  user.placeOfRoom("start") + QPointF(190, 0));
        user.press(Qt::Key_F2);
        user.write("vault");
        user.giveNewKey("brass key");
        user.find("graph")->setFocus();
        user.press(Qt::Key_A);
        user.drag("graph", user.placeOfRoom("room"), user.placeOfRoom("start"), Qt::ShiftModifier);
        user.type("linkFillersFirst", "1");
        user.clickAt("graph", (user.placeOfRoom("start") + user.placeOfRoom("exit")) / 2);
        user.pickFrom("linkLock", "Add brass key");
        QCOMPARE(firstFinding(user), "");
        user.settle();
        VERIFY_CONTAINS(user.textOf("sampleAcceptance"), "% accepted");

        VERIFY_CONTAINS(user.textOf("hint"), "With no rules");

        user.press(Qt::CTRL | Qt::Key_1);
        user.onDialog([&] {
            user.type("exportFolder", folder.path());
            user.choose("exportFormat", "JSON for game code (.json)");
            user.settle();
            user.click("exportNow");
        });
        user.command("export");
        const auto dungeon = loadProject(folder / "my-dungeon-2270.json").project.pins.at(0).dungeon;
        QCOMPARE(brokenPromise(*dungeon), "");
        QCOMPARE(dungeon->connectivity->loops.at(0).size(), 4U);
        QCOMPARE(dungeon->criticalPath().size(), 3U);
    }

    void aFaultIsShownSavedAndUndone() {
        const Folder folder;
        Driver user;
        user.press(Qt::CTRL | Qt::Key_3);
        user.clickAt("graph", user.placeOfRoom("key"));
        user.press(QKeySequence::Delete);
        VERIFY_CONTAINS(firstFinding(user), "no room gives that key");
        user.settle();
        QCOMPARE(user.textOf("sampleAcceptance"), "Fix the errors to go on");
        user.clickRow("findings", 0);
        QCOMPARE(user.find<QComboBox>("linkTo")->currentText(), "spike-hall");
        user.pickFile(folder / "unfinished.mortar");
        user.press(QKeySequence::Save);
        QVERIFY(loadProject(folder / "unfinished.mortar").project.recipe == user.recipe());
        user.press(QKeySequence::Undo);
        QVERIFY(user.recipe() == builtInRecipe());
    }

    void whatIsStillBeingTypedIsSaved() {
        const Folder folder;
        Driver user;
        user.pickFile(folder / "work.mortar");
        user.press(QKeySequence::Save);
        user.press(Qt::CTRL | Qt::Key_3);
        user.press(Qt::Key_F2);
        QTest::keyClicks(user.find("roomName"), "porch");
        user.press(QKeySequence::Save);
        QCOMPARE(loadProject(folder / "work.mortar").project.recipe.rooms[0].name, "porch");
    }

    void nothingOfTheOldRecipeIsUsedWhileTheNewOneIsSearched() {
        Driver user;
        QWidget* pages = user.find("suggestions");
        user.document().changeRecipe(builtInRecipe("temple"), {});
        QVERIFY(!pages->isEnabled());
        user.answerMessage("OK");
        user.window().findChild<QAction*>("pin")->trigger();
        VERIFY_CONTAINS(user.lastMessage(), "still being generated");
        user.window().open(fixture("dungeon-version-1.json"));
        user.document().changeRecipe(builtInRecipe("tutorial"), {});
        user.inspection().showPin(user.document().project().pins.at(0));
        user.settle();
        QCOMPARE(user.textOf("verdictTitle"), "Pinned: seed 3");
        QVERIFY(pages->isEnabled());
    }

    void aMapPastTheLimitAndAMissingSheetAreSaidOnTheMap() {
        Driver user;
        auto* map = user.find<MapView>("map");
        map->setFocus();
        user.press(Qt::Key_Comma);
        Recipe recipe = graphRecipe(120, {});
        recipe.chunk = {64, 64};
        recipe.planner = PlannerKind::Restart;
        for (int room = 0; room < 120; ++room) {
            recipe.rooms[room].size = {16, 16};
            recipe.rooms[room].entrance = {Side::Left};
            if (room > 0)
                recipe.links.push_back({room - 1, room});
        }
        user.document().changeRecipe(recipe, {});
        user.settle();
        user.press(Qt::Key_R);
        VERIFY_CONTAINS(map->caption(), "the limit is 100,000,000");
        QTRY_COMPARE(user.find<QListWidget>("rules")->count(), 0);
        recipe = builtInRecipe();
        recipe.tileSets = {"gone"};
        user.document().changeRecipe(recipe, {});
        QVERIFY(user.inspection().isOutOfDate());
        const QSignalSpy reviews(&user.document(), &Document::findingsChanged);
        user.document().addSheet(blankSheet("gone", 16, {1, 1}));
        QVERIFY(!user.inspection().isOutOfDate());
        user.document().changeRoles(1, {}, [](Sheet& sheet) { sheet.roles["floor"] = {{0, 0}}; });
        QCOMPARE(reviews.size(), 1);
    }

    void aTakenNameIsRefused() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_3);
        user.type("roomName", "boss");
        VERIFY_CONTAINS(user.status(), "already in use");
        QCOMPARE(user.textOf("roomName"), "start");
        QVERIFY(user.document().history().isClean());
    }

    void rulesAndSettingsAreEdited() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_3);
        user.pickFrom("addRule", "Distance between two rooms");
        user.choose("ruleTo", "key");
        user.type("ruleMin", "30");
        VERIFY_CONTAINS(firstFinding(user), "the rule distance can never be met");
        user.type("ruleMax", "12");
        user.click("ruleEarlier");
        QVERIFY((user.recipe().rules[2] ==
                 Rule{"distance", true, "distance", {RoomReference{0}, RoomReference{9}}, Limits{12, 12}}));
        user.clickTab("Settings");
        user.choose("planner", "backtrack");
        user.type("chunkFirst", "20");
        user.click("fillerSize3");
        user.click("drawnTileSet0");
        user.click("drawnTileSet1");
        VERIFY_CONTAINS(user.status(), "at least one must stay selected");
        user.settle();
        QCOMPARE(user.inspection().look().tileSet->name, "crypt");
        for (const Room& room : user.inspection().shown()->layout().rooms)
            QVERIFY(!room.isFiller || room.box.size().area() < 4);
        QVERIFY(decodeProject(toBytes(printRecipe(user.recipe())), "r").project.recipe == user.recipe());
    }

    void aRoomIsPaintedWithAnOwnObjectAndClosedEdges() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_3);
        user.clickAt("graph", user.placeOfRoom("fork"));
        user.click("paintRoom");
        user.drag("template", {5.5, 1.5}, {6.5, 1.5});
        VERIFY_CONTAINS(firstFinding(user), "the template fork could block a door at (5, 1) and (6, 1)");
        user.clickAt("template", {8, -0.5});
        QCOMPARE(firstFinding(user), "");
        user.acceptDialog();
        user.click("newObjectType");
        user.clickAt("template", {8.5, 4.5});
        user.type("drawingName", "counting house");
        QCOMPARE(user.recipe().rooms[3].templateName, "counting house");
        user.settle();
        const Dungeon& dungeon = *user.inspection().shown();
        QCOMPARE(std::count_if(dungeon.contents.objects.begin(), dungeon.contents.objects.end(),
                               [](const MapObject& object) { return object.type == "chest"; }),
                 1);
        user.click("removeObjectType");
        user.click("newPattern");
        user.type("inLargeBag", "3");
        QCOMPARE(user.recipe().largePatterns.size(), 8U);
        user.click("removeDrawing");
        QCOMPARE(user.recipe().largePatterns.size(), 5U);
    }

    void aRenamedObjectTypeKeepsItsSpotsAndItsArt() {
        Driver user;
        user.window().open(fixture("project-version-1.mortar"));
        const Project before = user.document().project();
        user.press(Qt::CTRL | Qt::Key_3);
        const auto* brushes = user.find<QListWidget>("brushes");
        user.clickRow("brushes", brushes->row(brushes->findItems("chest", Qt::MatchStartsWith).at(0)));
        user.onDialog([&user] { user.write("coffer"); });
        user.click("editBrush");
        const std::string printed = printRecipe(user.recipe());
        QVERIFY(printed.find("chest") == std::string::npos &&
                user.recipe().own.objectTypes.contains("coffer"));
        const Roles& roles = user.document().art().sheets.at(0).roles;
        QVERIFY(roles.at("object coffer") == before.art.sheets[0].roles.at("object chest"));
        user.press(QKeySequence::Undo);
        QVERIFY(user.recipe() == before.recipe && user.document().art() == before.art);
    }

    void theReplayShowsRoomsBeingTakenBack() {
        Driver user;
        user.command("Sprawl");
        user.settle();
        auto* map = user.find<MapView>("map");
        map->setFocus();
        user.press(Qt::Key_Less);
        for (int step = 0; step < 400 && !map->caption().contains("to try again"); ++step)
            user.press(Qt::Key_Period);
        VERIFY_CONTAINS(map->caption(), "to try again");
    }
};

const SuiteEntry<RecipeEditorTest> recipeEditorTest;

} // namespace mortar::test

#include "recipe_editor_test.moc"
