#include "libcore/check/recipe_check.h"
#include "libcore/files/text.h"
#include "libcore/formats/json/project_loading.h"
#include "libcore/project/project_file.h"
#include "libcore/project/recipe/recipe_review.h"
#include "libcore/project/recipe/recipe_writer.h"
#include "libcore/recipe/built_in_recipes.h"
#include "libcore/recipe/recipe_edits.h"
#include "tests/support/known_layout.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

QString findingsOf(const Recipe& recipe) {
    QStringList lines;
    for (const Finding& finding : reviewRecipe(recipe, {}))
        lines << (finding.isWarning() ? "warning: " : "") + textOf(finding.message);
    return lines.join(u'\n');
}

Recipe closets(int rooms, const std::vector<Link>& links) {
    Recipe recipe = graphRecipe(rooms, links);
    for (RoomSpec& room : recipe.rooms)
        room.size = {1, 1};
    return recipe;
}

} // namespace

class RecipeCheckTest : public QObject {
    Q_OBJECT

private slots:
    void aLockIsIdleOnlyIfAnOpenWayLeadsRoundIt() {
        Recipe ring = defaultSettings();
        ring.planner = PlannerKind::Backtrack;
        for (const char* name : {"start", "red", "vault", "blue"})
            ring.rooms.push_back({name, Size{1, 1}});
        ring.rooms[1].gives = {"red key"};
        ring.rooms[3].gives = {"blue key"};
        ring.links = {{0, 1}, {1, 2}, {0, 3}, {3, 2}};
        ring.links[1].gate.lock = {"red key"};
        const auto idleLocks = [&ring] {
            const auto faults = checkRecipe(ring);
            return std::count_if(faults.begin(), faults.end(), [](const RecipeFault& fault) {
                return fault.kind == RecipeFault::Kind::IdleLock;
            });
        };
        QCOMPARE(idleLocks(), 1);
        ring.links[3].gate.lock = {"blue key"};
        QCOMPARE(idleLocks(), 0);
    }

    void aRecipeReadOffALayoutIsNeverRefusedAndSurvivesItsFile() {
        for (Seed seed = 0; seed < 600; ++seed) {
            const Recipe recipe = recipeOfRandomLayout(seed);
            QVERIFY2(isSound(recipe), qPrintable(toText(seed) + findingsOf(recipe)));
            QVERIFY(seed % 10 != 0 ||
                    decodeProject(toBytes(printRecipe(recipe)), "r.json").project.recipe == recipe);
        }
    }

    void impossibleGraphsAreNamed() {
        std::vector<Link> houses{{6, 0}, {7, 6}};
        for (int pair = 0; pair < 9; ++pair)
            houses.push_back({pair / 3, 3 + pair % 3});
        VERIFY_CONTAINS(findingsOf(graphRecipe(8, houses)),
                        "cannot lie flat: the ways between r0, r1, r2, r3, r4 and r5 would");
        VERIFY_CONTAINS(findingsOf(graphRecipe(4, {{0, 1}, {2, 3}})), "from the start, r0, to r2 and r3");
        VERIFY_CONTAINS(findingsOf(closets(6, {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}})),
                        "r0 needs 5 doors, but has only 4");
        VERIFY_CONTAINS(findingsOf(closets(4, {{0, 1}, {1, 2}, {2, 3}, {3, 1}})),
                        "r2, r1 and r3 form a ring");
        VERIFY_CONTAINS(findingsOf(closets(2, {{0, 1}, {1, 0}})), "r0 and r1 must touch with 2 doors");
        VERIFY_CONTAINS(findingsOf(closets(1, {{0, 0}})), "straight back");
        QCOMPARE(findingsOf(closets(3, {{0, 1}, {1, 2}, {2, 0, 0, 1}})), "");
    }

    void mistakesInTheCastleAreNamed_data() {
        QTest::addColumn<QByteArray>("patch");
        const auto add = [](const char* message, const char* path, const char* value) {
            QTest::newRow(message) << toBytes(
                printJson(Json::array({{{"op", "add"}, {"path", path}, {"value", Json::parse(value)}}})));
        };
        add("that key lies in key, which cannot be reached first", "/links/8/lock", R"("iron key")");
        add("but no room gives that key", "/links/7/lock", R"("gold key")");
        add("the link from boss to start closes a cycle", "/links/-", R"({"from": "boss", "to": "start"})");
        add("at least 28 (water chunks), and no plan has more than 27", "/rules/-",
            R"({"id": "x", "type": "count", "of": ["water"], "min": 28})");
        add("the rules too-many-features and x contradict", "/rules/-",
            R"({"id": "x", "type": "count", "of": ["coins"], "min": 6})");
        add("the rules w, c and both contradict", "/rules",
            R"([{"id": "w", "type": "count", "of": ["water"], "min": 3}, {"id": "c", "type": "count", "of": ["coins"], "min": 3}, {"id": "both", "type": "count", "of": ["water", "coins"], "max": 5}])");
        add("the sides left by loop-entrance have room for 0", "/rooms/6/entrance", R"(["top"])");
        add("at most 15 (doors on the critical path), and no plan has fewer than 16", "/rules/-",
            R"({"id": "x", "type": "critical-path", "max": 15})");
        add("at least 2 (doors between rest and shop)", "/rules/-",
            R"({"id": "x", "type": "distance", "from": "rest", "to": "shop", "min": 2})");
        add("the rules w and h contradict", "/rules",
            R"([{"id": "w", "type": "width", "max": 5}, {"id": "h", "type": "height", "max": 5}])");
        add("the rules a and b contradict", "/rules",
            R"([{"id": "a", "type": "height", "min": 9}, {"id": "b", "type": "height", "max": 8}])");
        add(R"(no palette "embr" to draw from. Did you mean "ember"?)", "/palettes", R"(["embr"])");
        add("warning: the lock on the link from rest to spike-hall guards nothing", "/rooms/0/gives",
            R"("iron key")");
        add(R"(warning: the key "spare" in hero opens nothing)", "/rooms/2/gives", R"("spare")");
        add("warning: the template t could block a door at (3, 1).", "/templates",
            R"({"t": {"tiles": [".......", "...O...", ".......", ".......", ".......", ".......", "......."]}})");
    }

    void mistakesInTheCastleAreNamed() {
        QFETCH(const QByteArray, patch);
        VERIFY_CONTAINS(findingsOf(decodeProject(patchedCastle(patch), "r.json").project.recipe),
                        QTest::currentDataTag());
    }

    void everyFaultIsListedAtOnce() {
        const QString said = errorOf([] {
            recipeOf(
                R"("rooms": [{"name": "a"}, {"name": "b"}, {"name": "a"}], "links": [{"from": "a", "to": "attic"}, {"from": "a", "to": "b", "lock": "gold"}])");
        });
        for (const char* part : {"already called", "attic", "gold"})
            VERIFY_CONTAINS(said, part);
    }

    void removingARoomKeepsTheOthersReferences() {
        Recipe recipe = builtInRecipe();
        removeRoom(recipe, 4);
        QCOMPARE(findingsOf(recipe), "");
        QCOMPARE(recipe.rooms[recipe.rules[2].room(0)].name, "loop");
        removeRoom(recipe, 5);
        QCOMPARE(recipe.rules.size(), 2U);
        QCOMPARE(recipe.links.size(), 9U);
    }
};

const SuiteEntry<RecipeCheckTest> recipeCheckTest;

} // namespace mortar::test

#include "recipe_check_test.moc"
