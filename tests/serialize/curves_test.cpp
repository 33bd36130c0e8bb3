#include "libcore/recipe/part_edits.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/number_curves.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

Recipe withParameters(const QByteArray& keys) {
    return recipeOf(
        R"("parameters": {"depth": {"default": 3, "min": 1, "max": 9}, "zone": {"default": "cold", "choices": ["cold", "mild", "hot"]}}, )" +
            keys,
        3);
}

Recipe threeRooms() {
    return withParameters(
        R"("rooms": [{"name": "a"}, {"name": "b", "chance": {"by": "depth", "at": {"3": 1, "9": 0.4}}}, {"name": "c"}],
        "links": [{"from": "a", "to": "b"}, {"from": "a", "to": "c", "fillers": [0, {"by": "depth", "at": {"3": 0, "9": 6}}]}],
        "spawn_tables": {"foes": {"entries": [{"type": "bat"}, {"type": "slime", "weight": {"by": "zone", "at": {"cold": 1, "hot": 5}}}]}})");
}

Recipe atDepth(const Recipe& recipe, int depth) {
    return withValues(recipe, {{"depth", depth}});
}

} // namespace

class CurvesTest : public QObject {
    Q_OBJECT

private slots:
    void numbersRunStraightAndAllElseHolds() {
        const Recipe recipe = withParameters(R"("feature_chance": {"by": "depth", "at": {"2": 0, "6": 1}},
            "exit_tries": {"by": "Depth", "at": {"8": 20, " 2": 10}}, "spread": {"by": "depth", "at": {"4": "compact", "7": "sprawling"}},
            "box": {"by": "zone", "at": {"mild": null, "cold": [5, {"by": "depth", "at": {"1": 10, "9": 14}}]}},
            "rooms": [{"name": "a", "properties": {"by": "me", "at": "home"}}], "links": [])");
        const std::array tries{10, 10, 12, 13, 15, 17, 18, 20, 20};
        for (int depth = 1; depth <= 9; ++depth) {
            const Recipe level = atDepth(recipe, depth);
            QCOMPARE(level.featureChance, std::clamp((depth - 2) / 4.0, 0.0, 1.0));
            QCOMPARE(level.exitTries, tries[depth - 1]);
            QCOMPARE(level.spread, depth < 7 ? Spread::Compact : Spread::Sprawling);
            QCOMPARE(level.box->height, 10 + depth / 2);
            QVERIFY(!withValues(level, {{"zone", 2}}).box);
            QVERIFY(atDepth(level, 3) == recipe);
        }
        QCOMPARE(recipe.rooms[0].properties.size(), 2U);
    }

    void aFaultNamesItsPlace_data() {
        QTest::addColumn<QByteArray>("tries");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* tries, const char* words) {
            QTest::newRow(words) << QByteArray(tries) << words;
        };
        add(R"({"by": "dept", "at": {"1": 2}})",
            R"(exit_tries.by: there is no parameter "dept". Did you mean "depth"?)");
        add(R"({"by": "depth", "at": {"1.5": 2}})", "exit_tries.at.1.5: expected a whole number");
        add(R"({"by": "zone", "at": {"warm": 2}})", "expected cold, mild or hot");
        add(R"({"by": "depth", "at": {}})", "a curve has from 1 to 200 points");
        add(R"({"by": "depth", "at": {"1": 2, "01": 3}})", "already has a point at 1");
        add(R"({"by": "depth", "at": {"3": 2.5}})", "but found 2.5");
        add(R"({"at": {"3": 2}})", "needs both");
    }

    void aFaultNamesItsPlace() {
        QFETCH(const QByteArray, tries);
        QFETCH(const QString, words);
        VERIFY_CONTAINS(errorOf([&] {
                            withParameters(R"("rooms": [{"name": "a"}], "links": [], "exit_tries": )" +
                                           tries);
                        }),
                        words);
    }

    void theNewKeysNeedVersionThree() {
        VERIFY_CONTAINS(errorOf([] {
                            recipeOf(
                                R"("rooms": [{"name": "a"}], "links": [], "branches": [{"via": "hall"}])", 2);
                        }),
                        R"(need "version": 3)");
    }

    void curvesFollowTheirRoomsAndLinksThroughEdits() {
        Recipe recipe = threeRooms();
        const auto edit = [&recipe](const std::function<void()>& change) {
            change();
            recipe = rereadFrom(recipeJson(recipe), recipe);
        };
        edit([&] { recipe.rooms[1].name = "bee"; });
        edit([&] { recipe.links.erase(recipe.links.begin()); });
        edit([&] {
            recipe.rooms.push_back({"d"});
            moveRoom(recipe, 3, 1);
        });
        edit([&] { renameSpawnTable(recipe, "foes", "enemies"); });
        edit([&] {
            recipe.spawnTables["enemies"].entries.erase(recipe.spawnTables["enemies"].entries.begin());
        });
        const Recipe last = withValues(recipe, {{"depth", 9}, {"zone", 2}});
        QVERIFY(last.rooms[2].name == "bee" && last.rooms[2].chance == 0.4 && last.rooms[1].chance == 1);
        QCOMPARE(last.links.at(0).mostFillers, 6);
        QCOMPARE(last.spawnTables.at("enemies").entries.at(0).weight, 5);
    }

    void curvesMoveIntoANewPart() {
        Recipe recipe = withParameters(
            R"("rooms": [{"name": "s"}, {"name": "a", "gives": "k"}, {"name": "b"}, {"name": "e"}],
            "keys": {"k": {"spent": {"by": "depth", "at": {"1": false, "9": true}}}},
            "links": [{"from": "s", "to": "a"}, {"from": "b", "to": "e"},
                      {"from": "a", "to": "b", "lock": "k", "fillers": [0, {"by": "depth", "at": {"1": 1, "9": 5}}]}])");
        makePart(recipe, {1, 2}, "p");
        const Part part = atDepth(recipe, 9).parts.at("p");
        QVERIFY(part.links[0].mostFillers == 5 && part.keys.at("k").spent);
    }

    void aCurveStaysWithTheEditedOneOfTwins() {
        Recipe recipe = withParameters(R"("rooms": [{"name": "a"}], "links": [],
            "branches": [{"via": "hall", "count": [1, {"by": "depth", "at": {"3": 1, "9": 4}}]}, {"via": "hall"}])");
        recipe.branches[0].rejoins = 0.5;
        QCOMPARE(atDepth(recipe, 9).branches[0].link.count.most, 4);
    }

    void aCurveGoesWithTheRemovedOneOfTwins() {
        for (const int removed : {0, 1}) {
            Recipe recipe = withParameters(R"("rooms": [{"name": "a"}], "links": [],
                "branches": [{"via": "hall", "count": [1, {"by": "depth", "at": {"3": 1, "9": 4}}]}, {"via": "hall"}])");
            removeFromCurves(recipe, {"branches"}, removed);
            recipe.branches.erase(recipe.branches.begin() + removed);
            QCOMPARE(atDepth(recipe, 9).branches.at(0).link.count.most, removed == 0 ? 1 : 4);
        }
    }

    void aKeyInAnotherLetterCaseKeepsItsCurve() {
        const Recipe recipe = withParameters(
            R"("rooms": [{"name": "a", "gives": "gold"}, {"name": "b"}], "links": [{"from": "a", "to": "b", "lock": "gold"}],
            "keys": {"Gold": {"spent": {"by": "depth", "at": {"1": false, "9": true}}}})");
        QVERIFY(atDepth(recipe, 9).keys.at("gold").spent);
    }

    void namesAndRemovalsReachEveryPoint() {
        Recipe recipe = withParameters(
            R"("rooms": [{"name": "a", "properties": {"cost": {"by": "depth ", "at": {"1": 5, "9": 50}}, "hp": 1}}, {"name": "b"}],
            "links": [{"from": "a", "to": "b", "via": {"by": "depth", "at": {"1": ["hall"], "5": ["hall", "hub"]}}}])");
        QCOMPARE(atDepth(recipe, 9).rooms[0].properties[0].value.number().value(), 50);
        renamePart(recipe, "hall", "room");
        renameInCurves(recipe, {"via"}, "hall", "room");
        removePropertyType(recipe, "cost");
        const Recipe last = atDepth(recipe, 9);
        QCOMPARE(last.links[0].via, (Names{"room", "hub"}));
        QCOMPARE(last.rooms[0].properties.size(), 1U);
    }

    void defaultsOfOneValueDoNotReachAnother() {
        const Recipe recipe =
            withParameters(R"("rooms": [{"name": "a"}, {"name": "b"}], "links": [{"from": "a", "to": "b",
            "via": {"by": "depth", "at": {"1": null, "3": "hall"}}, "gate": {"by": "depth", "at": {"1": null, "3": "dash"}}}])");
        QVERIFY(atDepth(recipe, 1).links[0] == Link({0, 1}));
    }

    void aChangedValueBecomesAPointOfItsCurve() {
        Recipe recipe = atDepth(threeRooms(), 6);
        recipe.links[1].mostFillers = 0;
        recipe.rooms[1].chance = 1;
        QVERIFY(numberCurveAt(recipeJson(recipe), "/links/1/fillers/1") ==
                NumberCurve({"depth", {{3, 0}, {6, 0}, {9, 6}}}));
        QCOMPARE(atDepth(recipe, 7).rooms[1].chance, 0.8);
    }

    void aNumberThatTheFileLeavesOutCanFollowAParameter() {
        const Recipe recipe = threeRooms();
        std::array<Recipe, 2> probes{recipe, recipe};
        probes[0].links[0].mostFillers = 2;
        probes[1].links[0].mostFillers = 3;
        QCOMPARE(placesOfDifferences(probes[0], probes[1]), Names{"/links/0/fillers/1"});
        Json json = recipeJson(recipe);
        setNumberCurve(json, "/links/0/fillers/1", NumberCurve{"depth", {{1, 0}, {9, 4}}}, recipe, probes[1]);
        setNumberCurve(json, "/rooms/1/chance", std::nullopt, recipe, recipe);
        const Recipe last = atDepth(rereadFrom(json, recipe), 9);
        QVERIFY(last.links[0].mostFillers == 4 && last.rooms[1].chance == 1);
    }

    void aParameterIsRenamedOrRemovedWithItsCurves() {
        const Recipe renamed = withParameterRenamed(threeRooms(), "depth", "floor");
        QCOMPARE(withValues(renamed, {{"floor", 9}}).links[1].mostFillers, 6);
        const Recipe removed =
            withParameterRenamed(withParameterRenamed(atDepth(threeRooms(), 6), "depth", {}), "zone", {});
        QVERIFY(removed == withoutParameters(atDepth(threeRooms(), 6)));
    }

    void aSourcesPathInACurveStaysRelativeToItsFile() {
        const Json file = Json::parse(
            R"({"format": "mortar-recipe", "version": 3, "parameters": {"zone": {"default": "a", "choices": ["a", "b"]}},
            "sources": [{"path": {"by": "zone", "at": {"a": "ice", "b": "art\\fire"}}}], "rooms": [{"name": "r"}], "links": []})");
        const Recipe recipe = readRecipe(JsonField::of(file, ""), "/game/levels");
        QCOMPARE(withValues(recipe, {{"zone", 1}}).sources[0].settings.path, "/game/levels/art/fire");
        QCOMPARE(recipeJson(recipe, "/game")["sources"][0]["path"]["at"]["b"].get<std::string>(),
                 "levels/art/fire");
    }

    void theEndsAndAllOfAShortRangeAreTried() {
        QStringList tried;
        for (const ParameterValues& values : valuesToTry(atDepth(threeRooms(), 5)))
            tried << textOf(describeValues(threeRooms(), values));
        QCOMPARE(tried.join("; "), "depth=1; depth=2; depth=3; depth=4; depth=6; depth=7; depth=8; depth=9; "
                                   "zone=hot; depth=1, zone=cold; depth=9, zone=hot");
    }
};

const SuiteEntry<CurvesTest> curvesTest;

} // namespace mortar::test

#include "curves_test.moc"
