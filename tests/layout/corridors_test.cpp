#include "libcore/edit/reroll.h"
#include "libcore/edit/room_edits.h"
#include "libcore/edit/structure.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/generation.h"
#include "libcore/generate/starter_recipe.h"
#include "libcore/layout/backtrack/sockets/corridor_router.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/survey/tally.h"
#include "libcore/survey/tweaks.h"
#include "libcore/verify/recipe/recipe_check.h"
#include "tests/support/editing.h"
#include "tests/support/own_rooms.h"
#include "tests/support/prefabs_true.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <deque>

namespace mortar::test {
namespace {

/// Rooms and caps, with sockets of three widths, and no corridor piece.
Source roomsAlone() {
    auto rooms = usualRooms();
    std::erase_if(rooms, [](const auto& room) { return room.first.endsWith("hall"); });
    rooms.emplace_back("broad room", "#...##/#...../#...../.....#/##..##");
    return sourceOf(rooms);
}

Recipe routed(Recipe graph, const CorridorSpec& spec = {}) {
    Recipe recipe = ofPrefabs(std::move(graph), roomsAlone(), 0, 0);
    recipe.fillerPool.clear();
    recipe.corridors = spec;
    return recipe;
}

Recipe anyRoutedRecipe(Seed seed) {
    Random random(seed, Stream::Art);
    const std::array graphs{randomTree(12, seed), randomRings(20, 2, seed), randomFloors(10, 1, seed)};
    Recipe recipe = routed(random.pick(graphs), {{random.between(1, 8), 50}, random.below(3)});
    if (random.coin()) {
        recipe = ofPrefabs(recipe, sourceOf(usualRooms()), 1, 5);
        for (Link& link : recipe.links)
            link.refusesCorridor = random.below(3) == 0;
    }
    if (random.below(4) == 0)
        std::tie(recipe.unusedSockets, recipe.capPool) = std::pair(UnusedSockets::Cap, Names{"cap"});
    recipe.rooms[0].gives = {"key"};
    for (Link& link : recipe.links)
        link.gate.lock = random.below(3) == 0 ? Names{"key"} : Names();
    return recipe;
}

/// The reference: a search over each place and heading of a square of one tile, in which a bend costs 1.
int fewestBends(const Grid<std::uint8_t>& isBlocked, const CorridorEnd& from, const CorridorEnd& to) {
    std::set<std::tuple<int, int, Side>> seen;
    std::deque<std::tuple<Point, Side, int>> queue{{from.square, from.socket.side, 0}};
    for (; !queue.empty(); queue.pop_front()) {
        const auto [place, way, bends] = queue.front();
        if (isBlocked.valueOr(place, 1) != 0 || !seen.emplace(place.x, place.y, way).second)
            continue;
        if (place == to.square && way == opposite(to.socket.side))
            return bends;
        queue.insert(queue.begin() + 1, {place + stepTowards(way), way, bends});
        for (const Side other : allSides)
            if (isHorizontal(other) != isHorizontal(way))
                queue.emplace_back(place, other, bends + 1);
    }
    return none;
}

int bendsOf(const Route& route) {
    int bends = 0;
    Point heading = stepTowards(route.ends[0].side);
    std::vector<Point> points = route.path;
    points.push_back(points.back() - stepTowards(route.ends[1].side));
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Point way = points[index] - points[index - 1];
        const Point step{std::clamp(way.x, -1, 1), std::clamp(way.y, -1, 1)};
        bends += std::exchange(heading, step) == step ? 0 : 1;
    }
    return bends;
}

} // namespace

class CorridorsTest : public QObject {
    Q_OBJECT

private slots:
    void aRouteHasTheFewestBends() {
        const CorridorStyle style;
        CorridorRouter router(style);
        Random random(1, Stream::Art);
        int bent = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const Socket from{random.pick(allSides), {random.between(10, 14), random.between(10, 30)}};
            const Socket to{random.pick(allSides), {random.between(26, 30), random.between(10, 30)}};
            std::vector<BoxIndex::Entry> obstacles{{from.tiles(), 0}, {to.tiles(), 1}};
            for (int count = random.below(6); count > 0; --count)
                obstacles.push_back({{random.between(12, 26), random.between(8, 26), random.between(1, 4),
                                      random.between(1, 9)},
                                     count + 1});
            Grid<std::uint8_t> isBlocked({42, 42});
            for (const BoxIndex::Entry& obstacle : obstacles)
                isBlocked.fill(obstacle.box.grown(1), 1);
            const int fewest = fewestBends(isBlocked, {from, 1, style}, {to, 1, style});

            router.prepare(from, to, {{1, 200}}, 200);
            const std::optional<Route> route = router.find(obstacles);
            if (!route) {
                QVERIFY(!router.stops().empty());
                QVERIFY2(fewest == none || fewest > 4 || router.reached().empty(), qPrintable(toText(trial)));
                continue;
            }
            QCOMPARE(phrase("%1: %2", trial, bendsOf(*route)), phrase("%1: %2", trial, fewest));
            bent += fewest > 2 ? 1 : 0;
            for (const Rect& box : route->footprint)
                QVERIFY(std::ranges::none_of(
                    obstacles, [&box](const BoxIndex::Entry& other) { return other.box.overlaps(box); }));
        }
        QVERIFY(bent > 20);
    }

    void everyDungeonKeepsItsPromisesAndIsStored() {
        int finished = 0;
        constexpr int trials = 120;
        for (Seed seed = 0; seed < trials; ++seed) {
            const Recipe recipe = anyRoutedRecipe(seed);
            const Dungeon dungeon = isSound(recipe) ? buildDungeon(recipe, seed, 0) : Dungeon();
            if (!dungeon.connectivity)
                continue;
            ++finished;
            QCOMPARE(phrase("%1 %2%3", seed, flawOfPrefabs(dungeon), faultsOf(dungeon)), phrase("%1 ", seed));
            const Dungeon stored = reopened(dungeon);
            QVERIFY(stored.contents.tiles == dungeon.contents.tiles);
            QCOMPARE(flawOfPrefabs(stored), "");
        }
        QVERIFY2(finished > trials * 3 / 4, qPrintable(toText(finished)));
    }

    void anAttemptDoesNotDependOnThoseBeforeIt() {
        for (Seed seed = 0; seed < 12; ++seed) {
            const Recipe recipe = routed(randomRings(20, 2, seed));
            AttemptRunner runner(recipe, seed);
            for (int number = 0; number < 3; ++number)
                runner.run(number, Detail::WithEvidence);
            QVERIFY(runner.state().layout == replay(recipe, seed, 2).layout);
        }
    }

    void fromTheSideAShaftHasWhatTheSourceHas_data() {
        QTest::addColumn<QString>("room");
        QTest::addColumn<int>("footholds");
        QTest::newRow("ladders") << "###H###/#..H..#/...H.../...H.../###H###"
                                 << static_cast<int>(Terrain::Ladder);

        QTest::newRow("platforms") << "###-###/#.....#/...-.../......./###-###"
                                   << static_cast<int>(Terrain::Platform);
    }

    void fromTheSideAShaftHasWhatTheSourceHas() {
        const QFETCH(QString, room);
        const QFETCH(int, footholds);
        Recipe recipe = routed(randomRings(20, 2, 1));
        recipe.sources = {terrainSourceOf({{"a room", room}})};
        recipe.movement = {.view = Viewpoint::Side, .gait = {.jumpHeight = 2, .jumpLength = 2}};
        std::ptrdiff_t drawn = 0;
        for (Seed seed = 0; seed < 10; ++seed) {
            const Dungeon dungeon = buildDungeon(recipe, seed, 0);
            QCOMPARE(faultsOf(dungeon), "");
            for (const Room& placed : dungeon.layout().rooms)
                drawn += placed.corridor ? std::ranges::count(placed.corridor->ground.cells(),
                                                              static_cast<Terrain>(footholds))
                                         : 0;
        }
        QVERIFY(drawn > 20);
    }

    void ledgesSuitEveryJumpThatClearsThePlayer() {
        for (Seed seed = 0; seed < 24; ++seed) {
            Recipe recipe = routed(lattice({2, 2}), {{3, 90}});
            recipe.sources = {terrainSourceOf({{"a room", "#######/#.....#/......./......./#######"}})};
            const int height = 1 + static_cast<int>(seed % 2);
            recipe.movement = {.view = Viewpoint::Side,
                               .gait = {.size = {1, height},
                                        .jumpHeight = height + 1 + static_cast<int>(seed % 3),
                                        .jumpLength = 2}};
            QCOMPARE(faultsOf(buildDungeon(recipe, seed, 0)), "");
        }
    }

    void keptRoomsStayAndAreJoinedAgain() {
        const Recipe recipe = routed(randomRings(20, 2, 1));
        for (Seed seed = 0; seed < 20; ++seed) {
            const Dungeon dungeon = generateDungeon(recipe, seed);
            Random random(seed, Stream::Art);
            const RoomSet chosen{random.below(sizeOf(dungeon.layout().rooms)),
                                 random.below(sizeOf(dungeon.layout().rooms))};
            RoomSet kept =
                seed % 2 == 0 ? withCorridors(dungeon.layout(), chosen) : allBut(dungeon.layout(), chosen);
            const Rerolled result = reroll(Draft(dungeon), kept, seed);
            QCOMPARE(phrase("%1 %2", seed, textOf(result.failure)), phrase("%1 ", seed));
            const Dungeon& again = result.dungeon.value();
            QCOMPARE(flawOfPrefabs(again) + faultsOf(again), "");
            // A corridor to a room that is rolled cannot stay.
            RoomSet stayed = allBut(again.layout(), result.rolled);
            std::erase_if(stayed, [&again](int room) { return again.layout().rooms[room].spec == none; });
            std::erase_if(kept, [&dungeon](int room) { return dungeon.layout().rooms[room].spec == none; });
            QCOMPARE(stayed.size(), kept.size());
            for (auto old = kept.begin(), now = stayed.begin(); old != kept.end(); ++old, ++now)
                QVERIFY(again.layout().tilesOf(*now) ==
                        dungeon.layout().tilesOf(*old).moved(again.edits.shift));
        }
    }

    void corridorsFollowEditsOfTheirRooms() {
        for (Seed seed = 0; seed < 10; ++seed) {
            const Dungeon dungeon = generateDungeon(routed(chainOf(3)), seed);
            const int last = roomNamed(dungeon, "r2");
            const Door& door = *std::ranges::find(dungeon.layout().doors, last, &Door::to);
            const Point away = stepTowards(door.side);
            const Dungeon moved = edited(dungeon, [&](Draft& draft) {
                moveRooms(draft, {last}, {6 * away.x + away.y, 6 * away.y + away.x});
            });
            QCOMPARE(flawOfPrefabs(moved) + faultsOf(moved), "");
            QCOMPARE(flawOfPrefabs(reopened(moved)), "");

            for (const Rerolled& result :
                 {addRoom(Draft(dungeon), last, 0, seed), addRoom(Draft(dungeon), last, -1, seed),
                  joinRooms(Draft(dungeon), 0, last, seed)})
                QCOMPARE(flawOfPrefabs(result.dungeon.value()) + faultsOf(result.dungeon.value()), "");
        }
    }

    void aFailedSearchSaysHowFarItCame() {
        const Recipe recipe = routed(randomRings(20, 2, 1), {{3, 16}});
        int searches = 0;
        const Attempt attempt = replay(recipe, 1, 0);
        for (int steps = 0; steps <= std::min(attempt.steps, 300); ++steps) {
            const PlannerState state = replayRoomsOn(recipe, attempt, steps, 0).value();
            QVERIFY(!textOf(describeStep(recipe, state)).contains(u'%'));
            searches += state.openEnd && !state.openEnd->reached.empty() ? 1 : 0;
        }
        QVERIFY(searches > 0);
    }

    void aWidthThatCannotWorkIsRefused() {
        Recipe recipe = routed(chainOf(2), {{3, 9}, 8});
        VERIFY_CONTAINS(checkRecipe(recipe).at(0).message, "needs a length of at least 10");
        recipe = routed(chainOf(2), {{3, 9}, 1});
        recipe.sources = {sourceOf({{"a room", "#..#/..../..../#..#"}})};
        recipe.movement.gait.size = {2, 2};
        VERIFY_CONTAINS(checkRecipe(recipe).at(0).message, "too narrow for a player of 2x2");
    }

    void aSurveyOffersThemForMissingPieces() {
        Recipe recipe = ofPrefabs(graphRecipe(3, {{0, 1}, {1, 2}, {2, 0}}),
                                  sourceOf({usualRooms()[0], usualRooms()[3], usualRooms()[5]}), 1, 2);
        const Tally tally = survey(recipe, 1, 10);
        QCOMPARE(tally.accepted(), 0);
        const std::vector<Tweak> tweaks = proposeTweaks(recipe, tally);
        tweaks.at(positionOf(tweaks, Tweak::Knob::Corridors, &Tweak::knob)).apply(recipe);
        QVERIFY(survey(recipe, 1, 10).accepted() >= 8);
    }

    void aStarterForRoomsAloneHasThem() {
        const Starter starter = starterRecipe({roomsAlone()}, true);
        QVERIFY(starter.recipe.corridors);
        QCOMPARE(starter.recipe.links.size(), starter.recipe.rooms.size());
    }
};

const SuiteEntry<CorridorsTest> corridorsTest;

} // namespace mortar::test

#include "corridors_test.moc"
