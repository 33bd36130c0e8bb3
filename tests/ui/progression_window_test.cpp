#include "libcore/io/json/project_loading.h"
#include "libcore/recipe/recipe.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libui/dungeon/inspection.h"
#include "tests/support/suite.h"
#include "tests/ui/jobs.h"

#include <QtWidgets>

namespace mortar::test {

class ProgressionWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void aSoftLockIsMadeSeenAndCuredWithTheMouseAlone() {
        Driver user;
        makeASoftLock(user, [](const QString&) {});
        QCOMPARE(user.textOf("proofVerdict"), "Soft lock");
        VERIFY_CONTAINS(user.textOf("walkCaption"), "Spends small key");
        user.click("previousStep");
        VERIFY_CONTAINS(user.textOf("walkCaption"), "In hand: small key");

        user.click("showSoftLock");
        VERIFY_CONTAINS(user.textOf("verdictTitle"), "Soft lock");
        user.click("previousStep");
        QCOMPARE(user.inspection().overlays().stuckSteps, 2);

        user.command("Recipe");
        user.click("applyCure");
        user.settle();
        QCOMPARE(user.textOf("proofVerdict"), "Safe");
        QVERIFY(user.inspection().shown()->attempt.isAccepted());
    }

    void waysChancesKeysAndPropertiesAreSet() {
        Driver user;
        makeASoftLock(user, [](const QString&) {});
        user.choose("linkWay", "Shortcut");
        user.pickFrom("linkLabel", "secret");
        user.onDialog([&] {
            user.onDialog([&] {
                user.choose("propertyKind", "Choice");
                user.press(Qt::Key_Return);
            });
            user.click("newProperty");
            user.choose("value difficulty", "hard");
            user.press(Qt::Key_Return);
        });
        user.click("linkProperties");
        QVERIFY((user.recipe().links.back().gate ==
                 Gate{{"small key"}, Way::Shortcut, "secret", {{"difficulty", "hard"}}}));

        user.clickAt("graph", user.placeOfRoom("room 2"));
        user.type("roomChance", "50");
        user.clickTab("Keys");
        user.type("keyName", "coin");
        user.pickFrom("keyIn", "start");
        user.settle();
        QVERIFY((user.recipe().keys == KeySpecs{{"coin", {true, {0}}}}));
        QCOMPARE(user.textOf("proofVerdict"), "Safe");
        QVERIFY(decodeProject(toBytes(printRecipe(user.recipe())), "r").project.recipe == user.recipe());

        user.command("Dungeon");
        user.clickRow("charts", 4);
        QCOMPARE(user.find<QTreeWidget>("variants")->topLevelItemCount(), 2);
    }

    void aPropertyThatIsDeletedGoesFromEveryObjectOfATemplate() {
        Driver user;
        Recipe recipe = builtInRecipe();
        recipe.propertyTypes["p"] = {PropertyType::Kind::Flag};
        recipe.rooms[3].size = Size{1, 1};
        recipe.rooms[3].templateName = "fork";
        Template& drawing = recipe.own.templates["fork"] = bareTemplate({1, 1}, recipe.chunk);
        for (const int x : {4, 6})
            drawing.spots.push_back({.at = {x, 4}, .types = {"heart"}, .properties = {{"p", true}}});
        user.document().changeRecipe(recipe, {});
        user.press(Qt::CTRL | Qt::Key_3);
        user.clickAt("graph", user.placeOfRoom("fork"));
        user.click("paintRoom");
        user.clickRow("brushes", user.find<QListWidget>("brushes")->count() - 1);
        user.onDialog([&] {
            user.click("deleteProperty");
            user.press(Qt::Key_Return);
        });
        user.clickAt("template", {4.5, 4.5});
        QVERIFY(user.recipe().propertyTypes.empty());
        QVERIFY(user.recipe().own.templates.at("fork").spots.at(1).properties.empty());
    }

    void aTableAndAKindOfTileArePainted() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_3);
        user.clickTab("Spawns");
        user.click("addTable");
        user.pickFrom("entryType", "heart");
        user.type("entryCountSecond", "1");
        user.type("entryWeight", "0.25");
        QCOMPARE(user.recipe().spawnTables.begin()->second.entries.at(0).weight, 0.25);
        user.clickTab("Graph");
        user.clickAt("graph", user.placeOfRoom("fork"));
        user.click("paintRoom");
        user.clickRow("brushes", user.find<QListWidget>("brushes")->count() - 2);
        user.drag("template", {6.5, 4.5}, {8.5, 4.5});
        user.acceptDialog();
        user.click("newTileKind");
        user.clickAt("template", {4.5, 3.5});
        user.settle();

        const Dungeon& dungeon = *user.inspection().shown();
        const int fork = dungeon.layout().roomOfSpec(3);
        QCOMPARE(std::count_if(dungeon.contents.objects.begin(), dungeon.contents.objects.end(),
                               [fork](const MapObject& object) { return object.room == fork; }),
                 1);
        QCOMPARE(
            dungeon.contents.kindAt(dungeon.layout().rooms[fork].box.scaled({16, 9}).origin() + Point{4, 3})
                .name,
            "lava");
        user.press(QKeySequence::Undo, 2);
        QVERIFY(user.recipe().own.tiles.own.empty());
    }
};

const SuiteEntry<ProgressionWindowTest> progressionWindowTest;

} // namespace mortar::test

#include "progression_window_test.moc"
