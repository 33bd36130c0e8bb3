#include "libcore/edit/flaws.h"
#include "libcore/generate/generation.h"
#include "libcore/generate/walking/walk.h"
#include "tests/support/always_true.h"
#include "tests/support/on_foot.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <set>

namespace mortar::test {
namespace {

Dungeon firstRejectedBy(const Recipe& recipe, const std::string& rule) {
    int number = 0;
    while (replay(recipe, 1, number).outcome().id(recipe) != rule)
        ++number;
    return buildDungeon(recipe, 1, number);
}

} // namespace

class DungeonTest : public QObject {
    Q_OBJECT

private slots:
    void thousandsOfCastlesKeepEveryPromise() {
        const Recipe castle = builtInRecipe();
        for (Seed seed = 0; seed < 2000; ++seed)
            QCOMPARE(brokenPromise(generateDungeon(castle, seed)), "");
    }

    void soDoCastlesOfAnyChunkSize() {
        Recipe castle = builtInRecipe();
        for (Seed seed = 0; seed < 120; ++seed) {
            Random random(seed, Stream::Art);
            castle.chunk = seed == 0 ? Size{64, 64}
                                     : Size{11 + random.below(seed % 2 == 0 ? 3 : 30),
                                            9 + random.below(seed % 3 == 0 ? 2 : 30)};
            QCOMPARE(brokenPromise(generateDungeon(castle, seed)), "");
        }
    }

    void theJudgeNoticesAHoleInAWall() {
        Dungeon dungeon = generateDungeon(builtInRecipe(), 1);
        dungeon.contents.tiles[dungeon.layout().tilesOf(0).origin() + Point{1, 0}] = Tile::Floor;
        judgeDungeon(dungeon);
        QCOMPARE(dungeon.attempt.outcome(), Outcome::leak());
        const Point hole = dungeon.attempt.verdict.flawOf(Outcome::leak())->tiles.at(0).origin();
        QVERIFY(hole - dungeon.layout().tilesOf(0).origin() == (Point{1, 0}));
    }

    void patternsComeFromTwoBagsOfFive() {
        const Recipe castle = builtInRecipe();
        for (int number = 0; number < 300; ++number) {
            std::map<std::pair<bool, int>, std::set<int>> bags;
            std::map<bool, int> dealt;
            for (const Room& room : replay(castle, 3, number).layout.rooms)
                if (room.isFiller)
                    QVERIFY(
                        (bags[{room.isSmall(), dealt[room.isSmall()]++ / 5}].insert(room.pattern).second));
        }
    }

    void aBadLoopEntranceReallyHasSpikesAhead() {
        const Dungeon dungeon = firstRejectedBy(builtInRecipe(), "loop-entrance");
        const int door = dungeon.attempt.verdict.evidence[dungeon.attempt.outcome().rule()].doors.at(0);
        Walk walk(dungeon, door);
        for (int step = 0; step < 3; ++step)
            QCOMPARE(walk.step(dungeon.layout().doors[door].side), Walk::Event::Moved);
        QCOMPARE(walk.step(dungeon.layout().doors[door].side), Walk::Event::HitSpikes);
        QCOMPARE(walk.spikes(), 1);
    }

    void theExitTakesTheKey() {
        const Dungeon dungeon = generateDungeon(builtInRecipe(), 42);
        Walk walk(dungeon);
        QCOMPARE(walkTo(walk, placeOf(dungeon, exitType)), Walk::Event::Locked);
        walkTo(walk, placeOf(dungeon, keyType));
        QCOMPARE(walk.keys().size(), 1U);
        QCOMPARE(walkTo(walk, placeOf(dungeon, exitType)), Walk::Event::ReachedExit);
        QCOMPARE(walk.spikes(), 0);
    }
};

const SuiteEntry<DungeonTest> dungeonTest;

} // namespace mortar::test

#include "dungeon_test.moc"
