#include "libcore/explain/verdict_words.h"
#include "libcore/generate/generation.h"
#include "libcore/generate/walking/walk.h"
#include "libcore/recipe/part_edits.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/survey/tally.h"
#include "libcore/survey/tweaks.h"
#include "libcore/verify/recipe/recipe_check.h"
#include "tests/support/always_true.h"
#include "tests/support/editing.h"
#include "tests/support/own_rooms.h"
#include "tests/support/prefabs_true.h"
#include "tests/support/recipes.h"
#include "tests/support/slow_tile_player.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

/// With a lock, and some ways that are not for both directions, whether or not that is safe.
Recipe withRandomGates(Recipe recipe, Seed seed) {
    Random random(seed, Stream::Furnishing);
    Link& locked = recipe.links[random.below(sizeOf(recipe.links))];
    locked.gate.lock = {"key"};
    recipe.rooms[random.below(locked.from + 1)].gives = {"key"};
    for (Link& link : std::span(recipe.links).subspan(recipe.rooms.size() - 1))
        if (link.gate.lock.empty())
            link.gate.way = static_cast<Way>(random.below(3));
    return recipe;
}

QString firstFindingOf(const Recipe& recipe) {
    const Findings findings = checkRecipe(recipe);
    return findings.empty() ? QString() : textOf(findings[0].message);
}

Recipe fiveRoomsAllJoined() {
    std::vector<Link> links;
    for (int from = 0; from < 5; ++from)
        for (int to = from + 1; to < 5; ++to)
            links.push_back({from, to, 0, 6});
    Recipe recipe = graphRecipe(5, links);
    for (RoomSpec& room : recipe.rooms)
        room.size = {2, 2};
    return recipe;
}

} // namespace

class FloorsTest : public QObject {
    Q_OBJECT

private slots:
    void anAcceptedDungeonCanBePlayedThroughItsFloors_data() {
        QTest::addColumn<bool>("hasPrefabs");
        QTest::newRow("chunks") << false;
        QTest::newRow("prefabs") << true;
    }

    void anAcceptedDungeonCanBePlayedThroughItsFloors() {
        const QFETCH(bool, hasPrefabs);
        const Source source = sourceOf(usualRooms());
        int sound = 0;
        int played = 0;
        for (Seed seed = 0; seed < 90; ++seed) {
            Recipe recipe = withRandomGates(randomFloors(9, static_cast<int>(seed % 3), seed), seed);
            recipe = hasPrefabs ? ofPrefabs(recipe, source, 0, 6) : withFillers(recipe, 0, 3);
            if (!isSound(recipe))
                continue;
            ++sound;
            const Search search = findAccepted(recipe, seed, 40);
            if (!search.found)
                continue;
            ++played;
            const Dungeon dungeon = buildDungeon(recipe, seed, search.acceptedNumber());
            const QString flaw = (hasPrefabs ? flawOfPrefabs(dungeon) : brokenPromise(dungeon)) +
                                 SlowTilePlayer(dungeon).brokenPromise() + flawOfTrail(dungeon);
            QVERIFY2(flaw.isEmpty(), qPrintable(phrase("seed %1: %2", seed, flaw)));
            const Dungeon stored = reopened(dungeon);
            QCOMPARE(faultsOf(stored), "");
            QVERIFY(stored.contents.floors == dungeon.contents.floors &&
                    stored.contents.tiles == dungeon.contents.tiles);
            QCOMPARE(flawOfStairs(stored), "");
        }
        QVERIFY2(sound > 40 && played > 0.8 * sound, qPrintable(phrase("%1 of %2", played, sound)));
    }

    void aRowOfFillersEndsInItsStairs() {
        auto rooms = usualRooms();
        rooms.emplace_back("landing hall", "##.##/#...#/#...#/#...#/#####");
        QCOMPARE(survey(ofPrefabs(towerOf(12, 2), sourceOf(rooms), 1, 6), 1, 50).accepted(), 50);
    }

    void aTowerDoesNotLean() {
        const Rect bounds = generateDungeon(withFillers(towerOf(100, 5), 0, 1), 1).layout().bounds();
        QVERIFY2(bounds.size().area() < 160, qPrintable(toText(bounds.size())));
    }

    void theUndercroftGoesDownAndComesUpAgain() {
        for (Seed seed = 0; seed < 20; ++seed) {
            const Dungeon dungeon = generateDungeon(builtInRecipe("undercroft"), seed);
            QCOMPARE(brokenPromise(dungeon) + flawOfTrail(dungeon), "");
            std::vector<int> floors;
            for (const Point tile : dungeon.exitPath.tiles())
                if (const int floor = dungeon.contents.floors.floorAt(tile);
                    floors.empty() || floors.back() != floor)
                    floors.push_back(floor);
            QCOMPARE(floors, (std::vector{0, -1, -2, -1, 0}));
        }
    }

    void aRecipeIsWrittenAsItWasRead() {
        const Recipe recipe = builtInRecipe("undercroft");
        QVERIFY(parseProject(printRecipe(recipe), "r.json").project.recipe == recipe);
    }

    void aRoomOnTwoFloorsIsRefusedWithItsCycle() {
        Recipe ring = graphRecipe(4, {{0, 1}, {1, 2}, {2, 3}, {3, 1}});
        ring.links[1].rise = -1;
        VERIFY_CONTAINS(firstFindingOf(ring), "would be on two floors");
        QCOMPARE(checkRecipe(ring)[0].rooms.size(), 3U);
        ring.links[3].rise = 1;
        QVERIFY(isSound(withFillers(ring, 0, 2)));
    }

    void theLimitOnFloorsHolds() {
        QCOMPARE(generateDungeon(towerOf(limits::floors, 1), 1).layout().floors.count(), limits::floors);
        VERIFY_CONTAINS(firstFindingOf(towerOf(limits::floors + 1, 1)), "the limit is 200");
    }

    void anUnderpassCuresAGraphThatCannotLieFlat() {
        Recipe recipe = fiveRoomsAllJoined();
        VERIFY_CONTAINS(firstFindingOf(recipe), "underpass");
        QVERIFY(addUnderpasses(recipe));
        QCOMPARE(recipe.rooms.size(), 7U);
        QCOMPARE(recipe.rooms.back().name, "r4");
        QCOMPARE(brokenPromise(generateDungeon(recipe, 1)), "");
        QVERIFY(!addUnderpasses(recipe));
    }

    void aPitThatLeavesAKeyBehindIsASoftLock() {
        Recipe recipe = graphRecipe(4, {{0, 1}, {0, 2}, {2, 3}});
        recipe.rooms[1].gives = recipe.links[2].gate.lock = {"key"};
        recipe.links[1].rise = -1;
        recipe.links[1].gate.way = Way::Forward;
        const Dungeon dungeon = buildDungeon(recipe, 1, 0);
        QCOMPARE(violationsOf(dungeon), "soft-lock");
        QCOMPARE(SlowTilePlayer(dungeon).after(dungeon.attempt.verdict.stuckWalk),
                 SlowTilePlayer::Ending::Stuck);
    }

    void eachFloorKeepsToItsOwnBoxAndPool() {
        Recipe chunks = withFillers(towerOf(3, 5), 0, 1);
        chunks.floors[1].box = {8, 2};
        auto rooms = usualRooms();
        for (const auto& [name, rows] : usualRooms())
            if (name.endsWith("hall"))
                rooms.emplace_back(name.section(u' ', 0, 0) + "2 tunnel", rows);
        Recipe prefabs = ofPrefabs(towerOf(2, 3), sourceOf(rooms), 1, 3);
        prefabs.floors[1].fillerPool = {"tunnel"};
        for (Seed seed = 0; seed < 20; ++seed) {
            const Dungeon dungeon = generateDungeon(chunks, seed);
            Rect used;
            for (const Room& room : dungeon.layout().rooms)
                used = room.floor == 1 ? used.united(room.box) : used;
            QVERIFY(used.width <= 8 && used.height <= 2);
            QCOMPARE(flawOfPrefabs(generateDungeon(prefabs, seed)), "");
        }
    }

    void aSurveyOffersALargerBoxForAFloor() {
        Recipe recipe = towerOf(2, 6);
        recipe.floors[1].box = {3, 2};
        const std::vector<Tweak> tweaks = proposeLooserLimits(recipe, survey(recipe, 1, 50));
        QCOMPARE(tweaks.at(0).knob, Tweak::Knob::FloorBox);
        tweaks[0].apply(recipe);
        QVERIFY(recipe.floors[1].box->width > 3);
    }

    void stairsThatCannotLineUpSayByHowMuch() {
        // The way back comes up five rooms from where it went down, in a box that lets no floor bend.
        Recipe recipe = graphRecipe(7, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 0}, {0, 6}});
        recipe.links[0].rise = -1;
        recipe.links[5].rise = 1;
        for (RoomSpec& room : recipe.rooms)
            room.size = {1, 1};
        recipe.rooms[0].size = {2, 1};
        recipe.floors[-1].box = {9, 1};
        const Attempt attempt = replay(recipe, 1, 0);
        QVERIFY(attempt.cornering);
        VERIFY_CONTAINS(explainOutcome(recipe, attempt, attempt.outcome()), "floor");
    }

    void aWalkCanStartAtStairs() {
        Recipe recipe = chainOf(3);
        recipe.links[0].rise = -1;
        recipe.links[1].rise = -1;
        const Dungeon dungeon = generateDungeon(recipe, 1);
        QCOMPARE(dungeon.contents.floors.floorAt(Walk(dungeon, 1).position()), -1);
    }

    void aPartMayHaveStairs() {
        const Recipe recipe = recipeOf(R"("rooms": [{"name": "top"}, {"name": "bottom"}],
            "links": [{"from": "top", "to": "bottom", "via": "descent", "count": [2, 4]}],
            "parts": {"descent": {"rooms": [{"name": "head"}, {"name": "foot"}],
                                  "links": [{"from": "head", "to": "foot", "stairs": "down"}]}})",
                                       3);
        std::set<int> depths;
        for (Seed seed = 0; seed < 30; ++seed) {
            const Dungeon dungeon = generateDungeon(recipe, seed);
            QCOMPARE(brokenPromise(dungeon), "");
            depths.insert(dungeon.layout().floors.lowest);
        }
        QCOMPARE(depths, (std::set{-4, -3, -2}));
    }

    void makingAPartKeepsItsStairs() {
        Recipe recipe = towerOf(4, 1);
        Recipe refused = recipe;
        VERIFY_CONTAINS(errorOf([&refused] { makePart(refused, {1, 2}, "p"); }), "would lose");
        recipe.links[0].rise = 0;
        makePart(recipe, {1, 2}, "p");
        QCOMPARE(generateDungeon(recipe, 1).layout().floors.highest, 2);
    }
};

const SuiteEntry<FloorsTest> floorsTest;

} // namespace mortar::test

#include "floors_test.moc"
