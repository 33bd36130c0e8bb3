#include "libcore/generate/generation.h"
#include "libcore/model/doors.h"
#include "libcore/serialize/dungeon/dungeon_file.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/survey/figures.h"
#include "libcore/survey/tally.h"
#include "tests/support/always_true.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {

class VarietyTest : public QObject {
    Q_OBJECT

private slots:
    void theShrineVariesAndKeepsEveryPromise() {
        const Recipe shrine = builtInRecipe("shrine");
        std::set<Variant> variants;
        for (Seed seed = 0; seed < 80; ++seed) {
            const Dungeon dungeon = generateDungeon(shrine, seed);
            const Layout& layout = dungeon.layout();
            QCOMPARE(brokenPromise(dungeon), "");
            QVERIFY((layout.roomOfSpec(5) == none) != (layout.roomOfSpec(6) == none));
            QCOMPARE(countOf(dungeon, "key"), 4);
            for (const Door& door : layout.doors)
                QCOMPARE(door.position, middleOfEdge);
            variants.insert(layout.variant);

            const auto stored =
                readDungeon(JsonField::of(storedDungeonJson(dungeon, {"ember", "keep"}, {}), "d")).dungeon;
            QVERIFY(stored->contents.objects == dungeon.contents.objects &&
                    stored->contents.tiles == dungeon.contents.tiles);
            QVERIFY(stored->layout().variant == layout.variant && !stored->layout().isChangedByHand() &&
                    stored->attempt.isAccepted());
        }
        QCOMPARE(variants.size(), 8U);
        QVERIFY(parseProject(printRecipe(shrine), "r").project.recipe == shrine);
    }

    void aBranchGoesWithTheRoomThatItHangsOn() {
        Recipe recipe = graphRecipe(4, {{0, 1}, {1, 2}, {0, 3}});
        recipe.rooms[1].chance = 0.3;
        int present = 0;
        for (int number = 0; number < 1000; ++number) {
            const Layout layout = replay(recipe, 1, number).layout;
            QCOMPARE(layout.roomOfSpec(1) == none, layout.roomOfSpec(2) == none);
            present += layout.roomOfSpec(1) == none ? 0 : 1;
        }
        QVERIFY(present > 250 && present < 350);
    }

    void aTableKeepsItsBudgetDepthsTagsAndLimits() {
        Recipe recipe = builtInRecipe("shrine");
        recipe.spawnTables["enemies"] = {
            {{.type = "slime", .weight = 9, .cost = 2, .depth = {.max = 2}},
             {.type = "bat", .tags = {"guarded"}, .properties = {{"music", "tense"}}},
             {.type = "spread-shot", .weight = 0.01, .cost = 0, .count = {2, 2}}},
            4};
        recipe.rooms[5].templateName = "rest";
        recipe.smallPatterns = recipe.largePatterns = {"bare"};
        recipe.own.patterns["bare"] = {TileMap({16, 9}, Tile::Floor)};
        int bats = 0;
        for (Seed seed = 0; seed < 60; ++seed) {
            const Dungeon dungeon = generateDungeon(recipe, seed);
            std::map<int, int> spent;
            for (const MapObject& object : dungeon.contents.objects) {
                spent[object.room] += object.type == "slime" ? 2 : object.type == "bat" ? 1 : 0;
                QVERIFY(spent[object.room] <= 4);
                QVERIFY(object.type != "slime" || dungeon.connectivity->depth[object.room] <= 2);
                QVERIFY(object.type != "bat" ||
                        (dungeon.layout().rooms[object.room].spec == 3 && object.properties.size() == 1));
            }
            QCOMPARE(countOf(dungeon, "spread-shot"), 2);
            bats += countOf(dungeon, "bat");
        }
        QVERIFY(bats > 0);
    }

    void theCountRuleCountsWhatIsSpawnedAndTagged() {
        Recipe recipe = builtInRecipe("shrine");
        recipe.rules = {{"few", true, "count", {Choices(), Names{"bat"}, Names()}, Limits{.max = 3}},
                        {"tagged", true, "count", {Choices(), Names(), Names{"guarded"}}, Limits{1, 1}}};
        const Tally tally = survey(recipe, 1, 300);
        QVERIFY(tally.countOf(Outcome::brokenRule(0)) > 0 && tally.countOf(Outcome::brokenRule(1)) == 0);
        for (Seed seed = 0; seed < 20; ++seed) {
            const Dungeon dungeon = generateDungeon(recipe, seed);
            QCOMPARE(dungeon.attempt.verdict.measured[0], countOf(dungeon, "bat"));
        }
    }

    void theBossIsMetAtTheEndOfThePath() {
        const Encounters met = measureEncounters(builtInRecipe("shrine"), 1, 100);
        const auto boss = std::find_if(met.types.begin(), met.types.end(),
                                       [](const auto& type) { return type.first == "boss"; });
        QVERIFY(boss != met.types.end());
        QCOMPARE(boss->second.back(), 1.0);
        const Encounters few = measureEncounters(builtInRecipe("tutorial"), 1, 100);
        QVERIFY(std::any_of(few.types.begin(), few.types.end(),
                            [](const auto& type) { return type.second.back() > 0; }));
    }

private:
    static int countOf(const Dungeon& dungeon, const std::string& type) {
        return static_cast<int>(
            std::count_if(dungeon.contents.objects.begin(), dungeon.contents.objects.end(),
                          [&type](const MapObject& object) { return object.type == type; }));
    }
};

const SuiteEntry<VarietyTest> varietyTest;

} // namespace mortar::test

#include "variety_test.moc"
