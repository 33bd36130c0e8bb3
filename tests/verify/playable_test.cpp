#include "libcore/edit/flaws.h"
#include "libcore/edit/reroll.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/generation.h"
#include "libcore/generate/starter_recipe.h"
#include "libcore/model/model_words.h"
#include "libcore/survey/prefab_use.h"
#include "libcore/survey/tally.h"
#include "libcore/verify/recipe/recipe_check.h"
#include "tests/support/editing.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/slow_tile_player.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

using DrawnRooms = std::vector<std::pair<QString, QString>>;

/// Walls round the edge with a few openings, and walls scattered within. In a tidy room no opening is at a
/// corner, where two doors could touch.
QString randomRoom(Random& random, int leastSide, bool isTidy) {
    const int margin = isTidy ? 1 : 0;
    leastSide = std::max(leastSide, 1 + 2 * margin);
    const int width = random.between(leastSide, 7);
    const Size size{width, random.between(leastSide, 7)};
    Grid<char> signs(size, '#');
    const double clutter = 0.12 * random.below(4);
    forEachPoint(signs.bounds().grown(-1),
                 [&](Point tile) { signs[tile] = random.chance(clutter) ? '#' : '.'; });
    for (const Side side : allSides)
        for (int opening = random.between(0, 2); opening > 0; --opening)
            signs[cellOnSide(size, side, random.between(margin, lengthOf(size, side) - 1 - margin))] = '.';
    QStringList rows;
    for (int y = 0; y < size.height; ++y)
        rows << QString::fromLatin1(signs.row(y).data(), size.width);
    return rows.join(u'/');
}

/// Some of its openings are no sockets.
Source randomKit(Random& random, bool isTidy) {
    DrawnRooms rooms;
    for (int index = 0; index < 12; ++index)
        rooms.emplace_back(QString("p%1 %2").arg(index).arg(index < 6 ? "room" : "hall"),
                           randomRoom(random, index < 6 ? 4 : 1, isTidy));
    SourceSettings settings{.mirror = true, .rotate = true};
    const Source plain = sourceOf(rooms);
    const double ignored = 0.15 * random.below(3);
    for (const Prefab& prefab : plain.read->prefabs)
        for (const Socket& socket : prefab.sockets)
            if (random.chance(ignored))
                settings.corrections[prefab.name].ignored.push_back(socket);
    return sourceOf(rooms, settings);
}

bool isTidyKit(Seed seed) {
    return seed % 2 == 0;
}

/// A key for each of two locks, and sometimes a closet to waste one on, a cycle, or a one-way door.
Recipe randomLevel(Seed seed) {
    Random random(seed, Stream::Art);
    Recipe graph = graphRecipe(5, {{0, 1}, {0, 2, 0, 0, {{"iron"}}}, {2, 3}, {2, 4, 0, 0, {{"gold"}}}});
    graph.rooms[1].gives = {"iron"};
    graph.rooms[random.coin() ? 3 : 1].gives.emplace_back("gold");
    graph.rooms[2].gives = {"idle"};
    graph.keys["iron"].spent = random.coin();
    const Way way = random.coin() ? Way::Forward : Way::Shortcut;
    if (const int kind = random.below(4); kind == 0)
        graph.links.push_back({3, 0, 0, 0, {{}, way}});
    else if (kind == 1)
        graph.links[2].gate.way = way;
    const int mostFillers = random.below(4);
    Recipe recipe = ofPrefabs(graph, randomKit(random, isTidyKit(seed)), 0, mostFillers);
    recipe.unusedSockets = std::array{UnusedSockets::Seal, UnusedSockets::Seal, UnusedSockets::Keep,
                                      UnusedSockets::Cap}[random.below(4)];
    return recipe;
}

/// A key in a side room, and its lock before the exit.
Recipe keyAndLock(const DrawnRooms& rooms, int leastFillers, int mostFillers,
                  const SourceSettings& settings = {}) {
    Recipe graph = graphRecipe(4, {{0, 1}, {1, 2}, {1, 3, 0, 0, {{"bow"}}}});
    graph.rooms[2].gives = {"bow"};
    return ofPrefabs(graph, sourceOf(rooms, settings), leastFillers, mostFillers);
}

DrawnRooms roomsInParts() {
    return {{"open room", "###.###/#.....#/#.....#/......./#.....#/#.....#/###.###"},
            {"halves room", "###.###/#....##/#...#.#/...#.../#.#...#/##....#/###.###"},
            {"across hall", "####/..../####"},
            {"down hall", "#.#/#.#/#.#"},
            {"walled hall", "#####/..#../#####"},
            {"bridge hall", "##.##/#..##/..#../##..#/##.##"}};
}

QString findingsOf(const Recipe& recipe) {
    QStringList lines;
    for (const Finding& fault : checkRecipe(recipe))
        lines << (fault.isWarning() ? "warning: " : "fault: ") + textOf(fault.message);
    return lines.join(u'\n');
}

} // namespace

class PlayableTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictOnRandomKitsIsThatOfPlayingTheirTiles() {
        std::map<Outcome, int> seen;
        for (Seed seed = 0; seed < 400 && !QTest::currentTestFailed(); ++seed) {
            const Recipe recipe = randomLevel(seed);
            if (!isSound(recipe))
                continue;
            AttemptRunner runner(recipe, seed);
            for (int number = 0; number < 4; ++number)
                if (const Outcome outcome = runner.run(number);
                    outcome != Outcome::cornered() && outcome != Outcome::missingObject()) {
                    ++seen[outcome];
                    holdAgainstSlowPlay(buildDungeon(recipe, seed, number), outcome);
                }
        }
        QVERIFY(seen[Outcome::accepted()] > 200);
        for (const Outcome reason : {Outcome::bypass(), Outcome::unreachable(), Outcome::softLock()})
            QVERIFY(seen[reason] > 15);
    }

    void aRoomInPartsIsUsedForWhatItCanDo() {
        for (const UnusedSockets unused : {UnusedSockets::Seal, UnusedSockets::Cap}) {
            DrawnRooms rooms = roomsInParts();
            rooms.insert(
                rooms.end(),
                {{"n cap", "#.#/###"}, {"s cap", "###/#.#"}, {"w cap", "##/.#/##"}, {"e cap", "##/#./##"}});
            Recipe recipe = keyAndLock(rooms, 1, 3);
            recipe.unusedSockets = unused;
            recipe.capPool = {"cap"};
            const Tally tally = survey(recipe, 1, 200);
            QCOMPARE(tally.accepted() + tally.countOf(Outcome::cornered()), 200);
            const std::vector<PrefabUse> uses = prefabUses(recipe, tally);
            QVERIFY(uses[1].rooms > 0.2 && uses[5].rooms > 0.2);
            QVERIFY(uses[4].disuse == Disuse::Divided);
            VERIFY_CONTAINS(findingsOf(recipe), "warning: walls separate all sockets of walled");
        }
    }

    void aKitThatCannotBeCrossedIsNamedAndNeverExcused() {
        Recipe recipe = keyAndLock(roomsInParts(), 1, 3);
        recipe.fillerPool = {"walled"};
        VERIFY_CONTAINS(findingsOf(recipe), "fault: a filler on the link from r0 to r1 needs 2 doors, but "
                                            "walls separate the sockets of walled");
        recipe.isWalkable = false;
        QVERIFY(!findingsOf(recipe).contains("walled"));

        const Starter starter =
            starterRecipe({sourceOf({{"shaft", "###.###/#######/#.....#/.#...#./#.....#/#######/###.###"}})});
        QVERIFY(starter.recipe.isWalkable && starter.isHeldBackByTiles);
        VERIFY_CONTAINS(starter.failure, "shaft");
    }

    void aKeptRoomKeepsThePartThatItWasEnteredBy() {
        Recipe recipe = keyAndLock(roomsInParts(), 1, 3);
        recipe.rooms[2].pool = {"halves"};
        for (Seed seed = 0; seed < 10; ++seed) {
            const Dungeon dungeon = generateDungeon(recipe, seed);
            const Rerolled again = reroll(Draft(dungeon), {roomNamed(dungeon, "r2")}, seed, Rolling::All);
            QCOMPARE(faultsOf(again.dungeon.value()), "");
            QCOMPARE(SlowTilePlayer(*again.dungeon).brokenPromise(), "");
        }
    }

    void aGapRoundALockIsABypass() {
        const Recipe recipe = leakyKit();
        const Dungeon dungeon = buildDungeon(recipe, 1, 0);
        QCOMPARE(violationsOf(dungeon), "bypass");
        VERIFY_CONTAINS(explainOutcome(recipe, dungeon.attempt, Outcome::bypass()),
                        "leads round the door from r0 to r2 (lock: bow)");
        const std::vector<Point>& walk = dungeon.attempt.verdict.flaws.at(0).walk;
        QVERIFY(SlowTilePlayer(dungeon).after(walk) == SlowTilePlayer::Ending::Open);
        QVERIFY(dungeon.layout().rooms[roomNamed(dungeon, "r2")].box.contains(walk.back()));
        QVERIFY(std::none_of(walk.begin(), walk.end(), [&dungeon](Point tile) {
            return dungeon.contents.tiles[tile] == Tile::LockedDoor;
        }));
        QCOMPARE(violationsOf(reopened(dungeon)), "bypass");
        VERIFY_CONTAINS(errorOf<JobError>([&recipe] { generateDungeon(recipe, 1, 20); }),
                        "20 bypass. In attempt 19: A gap");
    }

    void roomsWithoutWallsAreNotSound() {
        Recipe recipe = ofPrefabs(chainOf(3), sourceOf({{"void room", "..../..../..../...."}}), 0, 0);
        VERIFY_CONTAINS(findingsOf(recipe), "fault: nothing is solid in any prefab");
        recipe.isWalkable = false;
        Dungeon dungeon = generateDungeon(recipe, 1);
        judgeDungeon(dungeon);
        QCOMPARE(textOf(verdictTitle(recipe, dungeon.attempt)), "Sound (tiles not checked)");
        dungeon.recipe.isWalkable = true;
        judgeDungeon(dungeon);
        QCOMPARE(violationsOf(dungeon), "leak");
    }

    void nobodyStartsInADoorwayThatIsWalledOff() {
        const DrawnRooms rooms{{"shut room", "#####/#..#./#####"}, {"open room", "####/...#/####"}};
        Recipe recipe = ofPrefabs(chainOf(2), sourceOf(rooms), 0, 0);
        recipe.rooms[0].pool = {"shut"};
        VERIFY_CONTAINS(findingsOf(recipe),
                        "fault: r0 needs 1 door, but the sockets of shut do not lead to the 1 tile of floor");

        // As an earlier release would have made it.
        recipe.isWalkable = false;
        Dungeon dungeon = generateDungeon(recipe, 1);
        dungeon.contents.objects.at(0).box = cellAt(dungeon.layout().doors[0].cell);
        dungeon.recipe.isWalkable = true;
        judgeDungeon(dungeon);
        VERIFY_CONTAINS(faultsOf(dungeon), "No safe way leads from the doorway into r0");
    }

    void aMapPastTheLimitIsRejectedAndTheSeedGoesOn() {
        Recipe recipe = chainOf(40);
        recipe.chunk = limits::largestChunk;
        recipe.spread = Spread::Sprawling;
        for (RoomSpec& room : recipe.rooms)
            room.size = Size{8, 8};
        AttemptRunner runner(recipe, 1);
        std::set<Outcome> seen;
        for (int number = 0; number < 100; ++number) {
            const Outcome outcome = *seen.insert(runner.run(number)).first;
            QCOMPARE(outcome == Outcome::tooLarge(),
                     runner.state().layout.bounds().scaled(recipe.chunk).size().area() > limits::mapTiles);
        }
        QCOMPARE(seen, (std::set{Outcome::accepted(), Outcome::tooLarge()}));
    }

private:
    static void holdAgainstSlowPlay(const Dungeon& dungeon, Outcome outcome) {
        const QString title =
            QString("seed %1, attempt %2: ").arg(dungeon.attempt.seed).arg(dungeon.attempt.number);
        const Verdict& verdict = dungeon.attempt.verdict;
        Dungeon stored = dungeon;
        judgeDungeon(stored);
        QVERIFY2(verdict.outcome() == outcome && stored.attempt.isAccepted() == verdict.violations.empty(),
                 qPrintable(title + faultsOf(stored)));

        if (verdict.flawOf(Outcome::missingObject()) != nullptr)
            return;
        const SlowTilePlayer slow(dungeon);
        if (outcome == Outcome::accepted()) {
            QVERIFY2(slow.brokenPromise().isEmpty(), qPrintable(title + slow.brokenPromise()));
            QVERIFY2(slow.after(dungeon.exitPath.tiles()) == SlowTilePlayer::Ending::Open &&
                         dungeon.exitPath.tiles().back() == dungeon.objectOf(exitType)->box.origin(),
                     qPrintable(title));
        } else if (outcome == Outcome::softLock()) {
            QVERIFY2(slow.after(verdict.stuckWalk) == SlowTilePlayer::Ending::Stuck, qPrintable(title));
        } else if (const Flaw* flaw = verdict.flawOf(outcome); outcome != Outcome::leak()) {
            QVERIFY2(!flaw->tiles.empty() && slow.after(flaw->walk) != SlowTilePlayer::Ending::Illegal,
                     qPrintable(title + faultsOf(dungeon)));
            // Where a lock's tiles touch another door, the judge may reject what a player could just get
            // through.
            QVERIFY2(!isTidyKit(dungeon.attempt.seed) || !slow.brokenPromise().isEmpty(),
                     qPrintable(title + faultsOf(dungeon)));
        }
    }
};

const SuiteEntry<PlayableTest> playableTest;

} // namespace mortar::test

#include "playable_test.moc"
