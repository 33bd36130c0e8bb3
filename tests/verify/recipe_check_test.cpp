#include "libcore/io/files/text.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/recipe/recipe.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/recipe/recipe_review.h"
#include "libcore/survey/tally.h"
#include "libcore/verify/recipe/recipe_check.h"
#include "libcore/verify/rules/all_rule_types.h"
#include "tests/support/known_layout.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

QString faultsInWords(const Recipe& recipe) {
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
            return std::count_if(faults.begin(), faults.end(), [](const Finding& fault) {
                return textOf(fault.message).contains("guards nothing");
            });
        };
        QCOMPARE(idleLocks(), 1);
        ring.links[3].gate.lock = {"blue key"};
        QCOMPARE(idleLocks(), 0);
    }

    void aRecipeReadOffALayoutIsNeverRefusedAndSurvivesItsFile() {
        for (Seed seed = 0; seed < 600; ++seed) {
            const Recipe recipe = recipeOfRandomLayout(seed);
            QVERIFY2(isSound(recipe), qPrintable(toText(seed) + faultsInWords(recipe)));
            QVERIFY(seed % 10 != 0 ||
                    decodeProject(toBytes(printRecipe(recipe)), "r.json").project.recipe == recipe);
        }
    }

    void impossibleGraphsAreNamed() {
        std::vector<Link> houses{{6, 0}, {7, 6}};
        for (int pair = 0; pair < 9; ++pair)
            houses.push_back({pair / 3, 3 + pair % 3});
        VERIFY_CONTAINS(faultsInWords(graphRecipe(8, houses)),
                        "not planar: the links between r0, r1, r2, r3, r4 and r5 would");
        VERIFY_CONTAINS(faultsInWords(graphRecipe(4, {{0, 1}, {2, 3}})), "from the start, r0, to r2 and r3");
        VERIFY_CONTAINS(faultsInWords(closets(6, {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}})),
                        "r0 needs 5 doors, but has only 4");
        VERIFY_CONTAINS(faultsInWords(closets(4, {{0, 1}, {1, 2}, {2, 3}, {3, 1}})),
                        "r2, r1 and r3 form a ring");
        VERIFY_CONTAINS(faultsInWords(closets(2, {{0, 1}, {1, 0}})), "r0 and r1 must touch with 2 doors");
        VERIFY_CONTAINS(faultsInWords(closets(1, {{0, 0}})), "straight back");
        QCOMPARE(faultsInWords(closets(3, {{0, 1}, {1, 2}, {2, 0, 0, 1}})), "");
    }

    void knotsAreNamedWithWhatWouldHelp() {
        Recipe fromAbove = closets(4, {{0, 1}, {0, 2}, {0, 3}});
        fromAbove.rooms[1].entrance = fromAbove.rooms[2].entrance = {Side::Top};
        QCOMPARE(faultsInWords(fromAbove),
                 "no layout can join r0, r1 and r2 as their links and entrances require. It would help to "
                 "let r2 be "
                 "entered from any side, allow 1 filler on the link from r0 to r2 or make r0 2x1.");
        VERIFY_CONTAINS(faultsInWords(closets(5, {{0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}})),
                        "no layout can join r0, r1, r2, r3 and r4");
        VERIFY_CONTAINS(
            faultsInWords(closets(1, {{0, 0, 1, 1}})),
            "the loop from r0 back into itself cannot close with its fillers (1). It would help to "
            "allow 2 fillers");
        Recipe downhill = closets(8, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 6}, {6, 7}, {7, 0}});
        for (RoomSpec& room : downhill.rooms)
            room.entrance = {Side::Top, Side::Left};
        VERIFY_CONTAINS(faultsInWords(downhill), "no layout can join r0, r1, r2, r3, r4, r5, r6 and r7");
    }

    void whatIsRefusedForAKnotIsNeverLaidOut() {
        int refused = 0;
        for (Seed seed = 0; seed < 400; ++seed) {
            Random random(seed, Stream::Art);
            Recipe recipe = randomTree(random.between(2, 6), seed);
            const auto rooms = static_cast<int>(recipe.rooms.size());
            recipe.links.push_back({random.below(rooms), random.below(rooms), 0, random.between(0, 2)});
            for (RoomSpec& room : recipe.rooms) {
                room.size = {random.between(1, 2), 1};
                room.entrance =
                    random.coin() ? everySide : Sides{random.pick(allSides), random.pick(allSides)};
            }
            if (!faultsInWords(recipe).contains("It would help"))
                continue;
            ++refused;
            recipe.exitTries = 3;
            QCOMPARE(survey(recipe, seed, 10).accepted(), 0);
        }
        QVERIFY(refused > 20);
    }

    void aLackOfSpaceIsNamed() {
        std::vector<Link> forks;
        for (int room = 1; room < 127; ++room)
            forks.push_back({(room - 1) / 2, room});
        VERIFY_CONTAINS(faultsInWords(closets(127, forks)), "too many rooms lie close to r1: 62 rooms");
        QCOMPARE(faultsInWords(withFillers(closets(127, forks), 0, 3)), "");
        VERIFY_CONTAINS(
            faultsInWords(recipeOf(
                R"("filler_sizes": [[2, 1]], "rooms": [{"name": "a"}], "links": [], "rules": [{"id": "narrow", "type": "width", "max": 1}])")),
            "the rule narrow can never be met");
        Recipe boxed = lattice({3, 3});
        boxed.box = {2, 4};
        VERIFY_CONTAINS(faultsInWords(boxed),
                        "the bounding box of 2x4 has an area of 8, and the rooms need at least 9");
        boxed.box = {2, 9};
        VERIFY_CONTAINS(faultsInWords(boxed), "enlarge the bounding box");
        boxed.rooms[4].size = {3, 1};
        VERIFY_CONTAINS(faultsInWords(boxed), "the bounding box of 2x9 is too small for r4");
    }

    void aCriticalPathIsNoShorterThanItsKeysAllow() {
        for (const bool isSpent : {false, true}) {
            // Each room of a row has the key of the next door in a closet beside it.
            Recipe row = graphRecipe(61, {});
            for (int room = 0; room < 60; room += 2) {
                const std::string key = isSpent ? "small" : "key " + std::to_string(room);
                row.rooms[room + 1].gives = {key};
                row.links.insert(row.links.end(),
                                 {{room, room + 1}, {room, room + 2, 0, 0, {.lock = {key}}}});
                row.keys[key].spent = isSpent;
            }
            row.rules = {criticalPathRule().newRule(row)};
            row.rules[0].limits = {.max = 89};
            VERIFY_CONTAINS(faultsInWords(row), "no layout has fewer than 90");
            row.rules[0].limits = {.max = 90};
            QVERIFY(isSound(row) && survey(row, 1, 5).accepted() == 5);
        }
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
        add("at least 28 (water chunks), and no layout has more than 27", "/rules/-",
            R"({"id": "x", "type": "count", "of": ["water"], "min": 28})");
        add("the rules too-many-features and x contradict", "/rules/-",
            R"({"id": "x", "type": "count", "of": ["coins"], "min": 6})");
        add("the rules w, c and both contradict", "/rules",
            R"([{"id": "w", "type": "count", "of": ["water"], "min": 3}, {"id": "c", "type": "count", "of": ["coins"], "min": 3}, {"id": "both", "type": "count", "of": ["water", "coins"], "max": 5}])");
        add("the sides left by loop-entrance have room for 0", "/rooms/6/entrance", R"(["top"])");
        add("at most 15 (doors on the critical path), and no layout has fewer than 16", "/rules/-",
            R"({"id": "x", "type": "critical-path", "max": 15})");
        add("at least 2 (doors between rest and shop)", "/rules/-",
            R"({"id": "x", "type": "distance", "from": "rest", "to": "shop", "min": 2})");
        add("the rules w and h contradict", "/rules",
            R"([{"id": "w", "type": "width", "max": 5}, {"id": "h", "type": "height", "max": 5}])");
        add("the rules a and b contradict", "/rules",
            R"([{"id": "a", "type": "height", "min": 9}, {"id": "b", "type": "height", "max": 8}])");
        add(R"(no palette "embr". Did you mean "ember"?)", "/palettes", R"(["embr"])");
        add("warning: the lock on the link from rest to spike-hall guards nothing", "/rooms/0/gives",
            R"("iron key")");
        add(R"(warning: the key "spare" in hero opens nothing)", "/rooms/2/gives", R"("spare")");
        add("warning: the template t could block a door at (3, 1).", "/templates",
            R"({"t": {"tiles": [".......", "...O...", ".......", ".......", ".......", ".......", "......."]}})");
    }

    void mistakesInTheCastleAreNamed() {
        QFETCH(const QByteArray, patch);
        VERIFY_CONTAINS(faultsInWords(decodeProject(patchedCastle(patch), "r.json").project.recipe),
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

    void roomsOfTheOtherKindArePastedAsPlainOnes() {
        const Recipe prefabs = ofPrefabs(graphRecipe(2, {{0, 1}}), sourceOf(usualRooms()), 0, 1);
        for (auto [recipe, other] :
             {std::pair(prefabs, builtInRecipe()), std::pair(builtInRecipe(), prefabs)}) {
            insertRooms(recipe, excerptOf(other, {0, 1}));
            QVERIFY(decodeProject(toBytes(printRecipe(recipe)), "r").project.recipe.rooms == recipe.rooms);
        }
    }

    void pastedPropertiesKeepToTheirTypes() {
        using Kind = PropertyType::Kind;
        Recipe other = graphRecipe(1, {});
        other.propertyTypes = {{"music", {Kind::Choice, {"boss"}}}, {"unused", {Kind::Flag}}};
        other.rooms[0].properties = {{"music", "boss"}};
        Recipe recipe = builtInRecipe();
        recipe.propertyTypes = {{"music", {Kind::Choice, {"calm"}}}, {"unused", {Kind::Text}}};
        insertRooms(recipe, other);
        QVERIFY(decodeProject(toBytes(printRecipe(recipe)), "r").project.recipe == recipe);
        recipe.propertyTypes["music"] = {Kind::Number};
        VERIFY_CONTAINS(errorOf([&] { insertRooms(recipe, other); }), "\"music\" has another type");
    }

    void aRenamedTagIsFollowedButNotAnObjectOfThatName() {
        Recipe recipe = graphRecipe(1, {});
        recipe.rules = {
            {"few", true, "count", {Choices(), Names{"chest"}, Names{"chest"}}, Limits{.max = 1}}};
        recipe.spawnTables["loot"].entries = {{.tags = {"chest"}}};
        renameTag(recipe, "chest", "vault");
        QVERIFY(recipe.rules[0].names(1) == Names{"chest"} && recipe.rules[0].names(2) == Names{"vault"});
        QVERIFY(recipe.spawnTables["loot"].entries[0].tags == Names{"vault"});
    }

    void aNameMayHoldTheSignForABrokenLetter() {
        Recipe recipe = builtInRecipe();
        recipe.name = "a\ufffd";
        const QByteArray bytes = toBytes(printRecipe(recipe));
        QCOMPARE(decodeProject(bytes, "r").project.recipe.name, recipe.name);
        VERIFY_CONTAINS(errorOf([&] { decodeProject(QByteArray(bytes).replace("a\ufffd", "a\xe9"), "r"); }),
                        "not UTF-8");
    }

    void removingARoomKeepsTheOthersReferences() {
        Recipe recipe = builtInRecipe();
        removeRoom(recipe, 4);
        QCOMPARE(faultsInWords(recipe), "");
        QCOMPARE(recipe.rooms[recipe.rules[2].room(0)].name, "loop");
        removeRoom(recipe, 5);
        QCOMPARE(recipe.rules.size(), 2U);
        QCOMPARE(recipe.links.size(), 9U);
    }
};

const SuiteEntry<RecipeCheckTest> recipeCheckTest;

} // namespace mortar::test

#include "recipe_check_test.moc"
