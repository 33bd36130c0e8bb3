#include "libcore/base/limits.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/generation.h"
#include "libcore/io/files/text.h"
#include "libcore/io/threads.h"
#include "libcore/layout/restart/simd_restart_batch.h"
#include "libcore/recipe/recipe.h"
#include "libcore/survey/tally.h"
#include "tests/support/always_true.h"
#include "tests/support/known_layout.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

bool keepsClosedEdges(const Dungeon& dungeon) {
    const auto isOpen = [&dungeon](int id, Point chunk, Side side) {
        const Room& room = dungeon.layout().rooms[id];
        const auto own =
            room.spec == none
                ? dungeon.recipe.own.templates.end()
                : dungeon.recipe.own.templates.find(dungeon.recipe.rooms[room.spec].templateName);
        const Point within = chunk - room.box.origin();
        return own == dungeon.recipe.own.templates.end() ||
               !own->second.noDoors.contains({side, isHorizontal(side) ? within.x : within.y});
    };
    return std::all_of(dungeon.layout().doors.begin(), dungeon.layout().doors.end(), [&](const Door& door) {
        return isOpen(door.from, door.cell, door.side) &&
               isOpen(door.to, door.cell + stepTowards(door.side), door.entranceSide());
    });
}

/// Six rooms that must all touch two others, which no check foresees and no grid allows.
Recipe hopelessRecipe() {
    std::vector<Link> links;
    for (int room = 2; room < 8; ++room)
        links.insert(links.end(), {{0, room}, {room, 1}});
    return graphRecipe(8, links);
}

} // namespace

class PlannerTest : public QObject {
    Q_OBJECT

private slots:
    void whateverARandomRecipeGivesKeepsEveryPromise() {
        for (Seed seed = 0; seed < 300; ++seed) {
            Recipe recipe = recipeOfRandomLayout(seed);
            recipe.rules.clear();
            if (recipe.links.size() < recipe.rooms.size() && seed % 2 == 0)
                recipe.planner = PlannerKind::Restart;
            const Dungeon dungeon = generateDungeon(recipe, seed, 3000);
            QVERIFY2(brokenPromise(dungeon).isEmpty() && keepsClosedEdges(dungeon),
                     qPrintable(toText(seed) + brokenPromise(dungeon)));
        }
    }

    void soDoTheBuiltInRecipesAndLargeGraphs() {
        for (const std::string& name : builtInRecipeNames())
            for (Seed seed = 0; seed < 10; ++seed)
                QCOMPARE(brokenPromise(generateDungeon(builtInRecipe(name), seed)), "");
        for (const Recipe& recipe :
             {randomTree(300, 1), randomRings(1000, 100, 1), graphRecipe(1, {{0, 0, 0, 5}})}) {
            const Dungeon dungeon = generateDungeon(recipe, 1, 50);
            QCOMPARE(brokenPromise(dungeon), "");
            QCOMPARE(dungeon.connectivity->loops.size(), recipe.links.size() + 1 - recipe.rooms.size() -
                                                             (dungeon.layout().rooms.size() == 2 ? 1 : 0));
        }
    }

    void aLongChainStaysWithinTheLimitOnMaps() {
        const Recipe chain = graphRecipe(11, {{0, 1, 100, 100},
                                              {1, 2, 100, 100},
                                              {2, 3, 100, 100},
                                              {3, 4, 100, 100},
                                              {4, 5, 100, 100},
                                              {5, 6, 100, 100},
                                              {6, 7, 100, 100},
                                              {7, 8, 100, 100},
                                              {8, 9, 100, 100},
                                              {9, 10, 100, 100}});
        for (Seed seed = 0; seed < 10; ++seed)
            QVERIFY(replay(chain, seed, 0).layout.bounds().scaled(chain.chunk).size().area() <
                    limits::mapTiles / 2);
    }

    void aVeryLongStraightDungeonDoesNotMeetItsOwnStart() {
        Recipe line = graphRecipe(40, {});
        for (int room = 0; room < 40; ++room) {
            line.rooms[room].size = {16, 1};
            line.rooms[room].entrance = {Side::Left};
            if (room > 0)
                line.links.push_back({room - 1, room});
        }
        for (const PlannerKind planner : {PlannerKind::Restart, PlannerKind::Backtrack}) {
            line.planner = planner;
            QCOMPARE(replay(line, 1, 0).layout.bounds().size(), (Size{640, 1}));
        }
    }

    void backtrackingIsRarelyCorneredAndStaysVaried() {
        Recipe castle = builtInRecipe();
        castle.planner = PlannerKind::Backtrack;
        const Tally tally = survey(castle, 1, 2000);
        QVERIFY(tally.countOf(Outcome::cornered()) < 20 && tally == survey(castle, 1, 2000, onThreads(3)));
        std::map<QString, int> fillers;
        std::set<QString> outlines;
        for (int number = 0; number < 50; ++number) {
            const Layout layout = replay(randomTree(100, 1), 1, number).layout;
            outlines.insert(toText(layout.bounds().size()));
            for (const Room& room : layout.rooms)
                ++fillers[toText(room.box.size())];
        }
        QCOMPARE(fillers.size(), 4U);
        for (const auto& size : fillers)
            QVERIFY(size.second < 0.6 * 5000);
        QVERIFY(outlines.size() > 25);
    }

    void aFailureReplaysWithTheRoomsThatWereTakenBack() {
        const Recipe recipe = hopelessRecipe();
        const Attempt attempt = replay(recipe, 1, 0);
        VERIFY_CONTAINS(explainOutcome(recipe, attempt, attempt.outcome()), "The planner gave up after");
        int takenBack = 0;
        std::size_t standing = 1;
        for (int step = 1; step <= attempt.steps; ++step) {
            const PlannerState state = replayRoomsOn(recipe, attempt, step, 0).value();
            QCOMPARE(state.layout.rooms.size(), standing + (state.hasPlacedRoom() ? 1 : 0));
            QCOMPARE(textOf(describeStep(recipe, state)).contains("to try again"), !state.takenBack.empty());
            takenBack += static_cast<int>(state.takenBack.size());
            standing = std::max<std::size_t>(1, state.layout.rooms.size() - state.takenBack.size());
        }
        QVERIFY(takenBack > 0);
        QCOMPARE(takenBack, attempt.roomsTakenBack);
    }

    void aReplayEndsInTheAttemptsPlan() {
        const Recipe castle = builtInRecipe();
        for (int number = 0; number < 50; ++number) {
            const Attempt attempt = replay(castle, 1, number);
            const PlannerState state = replayRoomsOn(castle, attempt, attempt.steps, 0).value();
            QVERIFY(state.layout.doors == attempt.layout.doors);
            QCOMPARE(state.cornered, attempt.cornering.has_value());
        }
    }

    void attemptsThatArePlannedAheadAreThoseThatArePlannedAlone() {
        int compared = 0;
        for (Seed seed = 0; seed < 200; ++seed) {
            Recipe recipe = seed == 0 ? builtInRecipe() : recipeOfRandomLayout(seed);
            recipe.planner = PlannerKind::Restart;
            if (recipe.links.size() >= recipe.rooms.size())
                continue;
            compared += SimdRestartBatch::suits(recipe, templatesOf(recipe)) ? 1 : 0;
            const std::unique_ptr<Planner> ahead = makePlanner(recipe, templatesOf(recipe));
            const std::unique_ptr<Planner> alone = makePlanner(recipe, templatesOf(recipe));
            ahead->planAhead(seed, 0, Planner::mostAhead);
            PlannerState fast;
            PlannerState slow;
            for (int number = 0; number < Planner::mostAhead; ++number) {
                ahead->layOut(Random(seed, Stream::Layout, number), fast, toTheEnd);
                alone->layOut(Random(seed, Stream::Layout, number), slow, toTheEnd);
                QCOMPARE(fast.cornered, slow.cornered);
                QVERIFY(fast.cornered ? fast.room == slow.room : fast.layout == slow.layout);
            }
            recipe.rules.clear();
            AttemptRunner runner(recipe, seed);
            Tally counted(recipe);
            for (int number = 0; number < 150; ++number) {
                runner.run(number);
                counted.count(recipe, runner, number);
            }
            QVERIFY(counted == survey(recipe, seed, 150));
        }
        QVERIFY(compared > 20);
    }
};

const SuiteEntry<PlannerTest> plannerTest;

} // namespace mortar::test

#include "planner_test.moc"
