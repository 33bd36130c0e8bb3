#include "libcore/serialize/recipe/curves.h"
#include "libui/recipe/graph_view.h"
#include "libui/recipe/parameters/curve_editor.h"
#include "libui/recipe/parameters/run_page.h"
#include "libui/recipe/parts/part_palette.h"
#include "tests/support/folder.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

void clickPart(Driver& user, const QString& palette, const std::string& part) {
    user.clickRow(palette, positionOf(offeredParts(user.recipe()), part));
}

void clickFirstLink(Driver& user) {
    const Link& link = user.recipe().links[0];
    user.clickAt("graph", (user.placeOfRoom(toText(user.recipe().rooms[link.from].name)) +
                           user.placeOfRoom(toText(user.recipe().rooms[link.to].name))) /
                              2);
}

} // namespace

class MissionsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void aFixedGraphBecomesARunOfTenLevels() {
        Driver user;
        user.command("Empty Recipe");
        user.command("Recipe");
        clickFirstLink(user);
        user.onDialog([&] {
            clickPart(user, "rowParts", "key loop");
            clickPart(user, "rowParts", "two ways");
            user.press(Qt::Key_Return);
        });
        user.press(Qt::Key_V);
        user.settle();
        QCOMPARE(user.recipe().links[0].via, (Names{"key loop", "two ways"}));
        QCOMPARE(user.find<QListWidget>("grownGraphs")->count(), 12);
        VERIFY_CONTAINS(user.textOf("proofWords"), "grown graphs");

        user.click("addNumberParameter");
        user.clickTab("Graph");
        user.onDialog([&] {
            for (const int number : {0, 1}) {
                QTest::mouseClick(user.find("curveChart", number), Qt::LeftButton);
                user.type("curveValue", "10", number);
                user.type("curveNumber", "3", number);
            }
            QTest::mouseClick(user.find("curveChart", 1), Qt::LeftButton, {},
                              user.find<CurveEditor>("curveEditor1")->placeOf(10, 5).toPoint());
            user.press(Qt::Key_Return);
        });
        user.click("linkCountCurve");
        QVERIFY(withValues(user.recipe(), {{"depth", 10}}).links[0].count == Range({3, 5}));
        QVERIFY(withValues(user.recipe(), {{"depth", 5}}).links[0].count == Range({2, 3}));
        QVERIFY(user.find<QToolButton>("linkCountCurve")->isChecked() &&
                !user.find<QToolButton>("linkFillersCurve")->isChecked());

        user.clickTab("Levels");
        user.settle();
        auto* run = user.find<RunView>("run");
        QCOMPARE(run->levels().size(), 10U);
        QVERIFY(run->levels()[9].survey.value().meanOf(Figure::Rooms) >
                2 * run->levels()[0].survey.value().meanOf(Figure::Rooms));
        const QSizeF extent = run->levels()[9].extent;
        QTest::mouseClick(run, Qt::LeftButton, {}, run->cardOf(9).center().toPoint());
        user.settle();
        QCOMPARE(user.inspection().shown()->parameters.at(0).value.text(), "10");
        QCOMPARE(user.inspection().shown()->contents.tiles.width(), extent.width());

        const Folder folder;
        user.pickFile(folder / "run.json");
        user.command("Recipe");
        user.command("saveRecipe");
        // Looking at a level leaves the default alone.
        QVERIFY(loadProject(folder / "run.json").project.recipe == withValues(user.recipe(), {{"depth", 1}}));
        QCOMPARE(parseProject(printProject(user.document().project()), "")
                     .project.recipe.parameters.at("depth")
                     .value,
                 1);
    }

    void aCurveLeavesTheOtherNumberOfItsRangeAlone() {
        Driver user;
        user.document().replaceRecipe(recipeOf(R"("parameters": {"depth": {"default": 1, "min": 1, "max": 9}},
            "rooms": [{"name": "a"}, {"name": "b"}], "links": [{"from": "a", "to": "b", "via": "hall"}])",
                                               3),
                                      {}, {});
        user.command("Recipe");
        clickFirstLink(user);
        user.onDialog([&] {
            user.choose("curveBy", "follows depth");
            user.type("curveValue", "9");
            user.type("curveNumber", "0");
            user.press(Qt::Key_Return);
        });
        user.click("linkCountCurve");
        QVERIFY(withValues(user.recipe(), {{"depth", 9}}).links[0].count == Range({0, 1}));
    }

    void aCurveThatBreaksAnotherLevelIsRefused() {
        Driver user;
        user.command("Delve");
        user.command("Recipe");
        clickFirstLink(user);
        const Recipe before = user.recipe();
        user.onDialog([&] {
            user.type("curveValue", "10");
            user.type("curveNumber", "5");
            user.press(Qt::Key_Return);
        });
        user.onDialog([&] {
            const QString note = user.textOf("note");
            user.press(Qt::Key_Escape);
            VERIFY_CONTAINS(note, "(with depth=");
        });
        user.click("linkCountCurve");
        QVERIFY(user.recipe() == before);
    }

    void chosenRoomsBecomeAPartThatTheSameEditorChanges() {
        Driver user;
        user.document().replaceRecipe(withFillers(chainOf(4), 0, 1), {}, {});
        user.command("Recipe");
        const Recipe before = user.recipe();
        user.clickAt("graph", user.placeOfRoom("r1"));
        user.drag("graph", user.placeOfRoom("r2"), user.placeOfRoom("r2"), Qt::ControlModifier);
        user.onDialog([&] {
            user.write("wing");
            user.press(Qt::Key_Return);
        });
        user.press(Qt::Key_P);
        QVERIFY(user.recipe().rooms.size() == 2 && user.recipe().links[0].via == Names{"wing"});

        clickPart(user, "parts", "wing");
        VERIFY_CONTAINS(user.textOf("openPart"), "the part wing");
        user.type("partWeight", "3");
        user.type("partName", "east wing");
        user.settle();
        user.clickAt("graph", user.find<GraphView>("graph")->picture().placeOf(0));
        user.press(Qt::Key_A);
        const Part& part = user.recipe().parts.at("east wing");
        QVERIFY(part.rooms.size() == 3 && part.rooms.back().name == "r2" && part.weight == 3 &&
                user.recipe().rooms.size() == 2);
        user.click("closePart");
        user.press(QKeySequence::Undo, 4);
        QVERIFY(user.recipe() == before);
    }

    void aBuiltInPartIsCopiedOnlyWhenItIsChanged() {
        Driver user;
        user.command("Recipe");
        const Recipe castle = user.recipe();
        clickPart(user, "parts", "key loop");
        user.clickAt("graph", user.find<GraphView>("graph")->picture().placeOf(1));
        QVERIFY(user.recipe() == castle);
        user.type("roomName", "strongroom");
        QVERIFY(includes(roomNames(user.recipe().parts.at("key loop")), "strongroom"));
        QVERIFY(user.recipe().rules == castle.rules && user.recipe().rooms == castle.rooms);
        user.click("removePart");
        QVERIFY(user.recipe() == castle);
    }

    void aGrowthIsReplayedAndTaken() {
        Driver user;
        user.command("Delve");
        user.command("Recipe");
        user.settle();
        const Recipe wanted = plainRecipeOf(user.recipe(), user.inspection().seed() + 1, 0);
        QString words;
        user.onDialog([&] {
            user.click("growthOn");
            words = user.textOf("growthWords");
            user.click("takeGrown");
        });
        user.clickRow("grownGraphs", 1);
        VERIFY_CONTAINS(words, "The link from entrance to camp becomes a row");
        QVERIFY(user.recipe() == wanted);
    }

    void aBranchIsAddedAndTheSurveyCountsItsPart() {
        Driver user;
        user.command("Tutorial");
        user.command("Recipe");
        user.click("addBranch");
        user.type("branchCountSecond", "2");
        user.settle();
        QVERIFY(user.recipe().branches.at(0).link.count == Range({1, 2}));
        user.command("Dungeon");
        user.clickRow("charts", 5);
        QCOMPARE(user.find<QTreeWidget>("partCounts")->topLevelItem(0)->text(0), "dead end");
    }
};

const SuiteEntry<MissionsTest> missionsTest;

} // namespace mortar::test

#include "missions_test.moc"
