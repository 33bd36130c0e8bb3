#include "libcore/explain/survey_words.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/generation.h"
#include "libcore/generate/starter_recipe.h"
#include "libcore/generate/walking/walk.h"
#include "libcore/layout/backtrack/sockets/reach_table.h"
#include "libcore/serialize/recipe/recipe_review.h"
#include "libcore/survey/prefab_use.h"
#include "libcore/survey/suggestions.h"
#include "libcore/survey/tally.h"
#include "libcore/verify/recipe/recipe_check.h"
#include "tests/support/own_rooms.h"
#include "tests/support/prefabs_true.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mortar::test {
namespace {

std::vector<std::pair<QString, QString>> roomsWithout(const QStringList& names) {
    auto rooms = usualRooms();
    std::erase_if(rooms,
                  [&names](const auto& room) { return names.contains(room.first.section(u' ', 0, 0)); });
    return rooms;
}

Recipe ringOf(const std::vector<std::pair<QString, QString>>& rooms, int mostFillers) {
    return ofPrefabs(graphRecipe(4, {{0, 1}, {1, 2}, {2, 0}, {1, 3}}), sourceOf(rooms), 1, mostFillers);
}

/// With some of every setting.
Recipe anyRecipe(Seed seed) {
    Random random(seed, Stream::Art);
    auto rooms = usualRooms();
    rooms.insert(rooms.end(), {{"bent room", "#.#   /#.#   /..##.#/#...../##.###"},
                               {"two room", "#..###/#...../.....#/##..##"},
                               {"wider hall", "#..#/#.##"}});
    SourceSettings settings{.outline = Outline::Drawn, .mirror = random.coin(), .rotate = random.coin()};
    settings.corrections["wide"].added = {{Side::Top, {2, 0}, 1, "pipe"}, {Side::Bottom, {4, 4}, 1, "pipe"}};
    const std::array graphs{randomTree(12, seed), randomRings(20, 2, seed),
                            graphRecipe(5, {{0, 1}, {2, 1}, {2, 3}, {0, 3}, {1, 3}, {4, 2}, {4, 4}})};
    Recipe recipe =
        ofPrefabs(random.pick(graphs), sourceOf(rooms, settings), random.below(2), random.between(4, 7));
    recipe.unusedSockets = static_cast<UnusedSockets>(random.below(3));
    recipe.noRepeats = random.coin();
    if (random.coin())
        recipe.quotas = {{{"skew"}, {.min = 2}}, {{"cross"}, {.max = 3}}, {{"step"}, {.min = 1, .max = 4}}};
    recipe.rooms[0].gives = {"key"};
    for (Link& link : recipe.links)
        link.gate.lock = random.below(3) == 0 ? Names{"key"} : Names();
    recipe.rooms[random.below(5)].entrance = {Side::Top, Side::Left, Side::Right};
    return recipe;
}

} // namespace

class PrefabPlannerTest : public QObject {
    Q_OBJECT

private slots:
    void everyDungeonKeepsItsPromises() {
        int finished = 0;
        constexpr int trials = 150;
        for (Seed seed = 0; seed < trials; ++seed) {
            const Recipe recipe = anyRecipe(seed);
            const Dungeon dungeon = isSound(recipe) ? buildDungeon(recipe, seed, 0) : Dungeon();
            if (!dungeon.connectivity)
                continue;
            ++finished;
            QCOMPARE(phrase("%1 %2", seed, flawOfPrefabs(dungeon)), phrase("%1 ", seed));
        }
        QVERIFY2(finished > trials * 3 / 4, qPrintable(toText(finished)));
    }

    void anAttemptDoesNotDependOnThoseBeforeIt() {
        for (Seed seed = 0; seed < 20; ++seed) {
            const Recipe recipe = anyRecipe(seed);
            if (!isSound(recipe))
                continue;
            AttemptRunner runner(recipe, seed);
            for (int number = 0; number < 4; ++number)
                runner.run(number, Detail::WithEvidence);
            QVERIFY(runner.state().layout == replay(recipe, seed, 3).layout);
        }
    }

    void everyStepCanBeReplayedAndPutIntoWords() {
        for (const Recipe& recipe :
             {ringOf(usualRooms(), 3), ringOf(roomsWithout({"nw", "step", "rung", "skew", "wide"}), 1),
              anyRecipe(5)}) {
            const Attempt attempt = replay(recipe, 1, 0);
            for (int steps = 0; steps <= std::min(attempt.steps, 300); ++steps) {
                const PlannerState state = replayRoomsOn(recipe, attempt, steps, 0).value();
                QCOMPARE(state.steps, steps);
                QVERIFY(!textOf(describeStep(recipe, state)).contains(u'%'));
            }
            QVERIFY(attempt.cornering ||
                    replayRoomsOn(recipe, attempt, attempt.steps, 0).value().layout == attempt.layout);
        }
    }

    /// The reference follows every chain of pieces.
    void aReachAllowsJustWhatSomeChainCanDo() {
        const TemplateSet shapes = templatesOf(ringOf(usualRooms(), 3));
        Moves moves(shapes);
        ReachTableCache tables(shapes, moves);
        const Port goal = 1;
        std::set<std::tuple<Port, int, int>> expected{{goal, 0, 0}};
        const ReachTable* reach = tables.arrivalAt(goal);
        for (int pieces = 1; pieces <= 5; ++pieces) {
            reach = tables.through(shapes.fillerPool, reach);
            const auto after = std::exchange(expected, {});
            for (Port port = 0; port < shapes.ports(); ++port) {
                for (const Move& move : moves.through(shapes.fillerPool).byPort[port])
                    for (const auto& [next, x, y] : after)
                        if (next == move.next.port)
                            expected.emplace(port, x + move.next.cell.x, y + move.next.cell.y);
                forEachPoint(cellAt({}).grown(70), [&](Point p) {
                    QCOMPARE(reach->allows(port, p), expected.contains({port, p.x, p.y}));
                });
            }
        }
    }

    void weightsShow() {
        const QString straight = "##/../##";
        SourceSettings settings;
        settings.corrections["often"].weight = 6;
        settings.corrections["never"].weight = 0;
        const Recipe recipe = ofPrefabs(graphRecipe(2, {{0, 1}}),
                                        sourceOf({{"a room", "###/.../###"},
                                                  {"often hall", straight},
                                                  {"seldom hall", straight},
                                                  {"never hall", straight},
                                                  {"upright hall", "#.#/#.#"},
                                                  {"idle", straight}},
                                                 settings),
                                        3, 3);
        const std::vector<PrefabUse> uses = prefabUses(recipe, survey(recipe, 1, 2000));
        QVERIFY(std::abs(uses[1].rooms / uses[2].rooms - 6) < 0.6);
        QVERIFY(uses[3].disuse == Disuse::Weightless && uses[4].disuse == Disuse::Unlucky &&
                uses[5].disuse == Disuse::InNoPool);
    }

    void anLFitsRoundItsNeighbour() {
        const std::vector<std::pair<QString, QString>> rooms{
            {"L", "###   /#.#   /#.#   /#.##.#/#....#/######"}, {"box", "###/#.#/#.#"}};
        Recipe recipe =
            ofPrefabs(graphRecipe(2, {{0, 1}}), sourceOf(rooms, {.outline = Outline::Drawn}), 0, 0);
        recipe.rooms[0].pool = {"L"};
        recipe.rooms[1].pool = {"box"};
        const Dungeon dungeon = generateDungeon(recipe, 1);
        QCOMPARE(flawOfPrefabs(dungeon), "");
        QVERIFY(dungeon.contents.tiles.size() == (Size{6, 6}));
    }

    void aCycleThatCannotCloseSaysByHowMuch() {
        // One side is three tiles longer than the other.
        Recipe recipe = ofPrefabs(graphRecipe(4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}}),
                                  sourceOf({{"a room", "###/#../#.#"},
                                            {"b room", "###/..#/#.#"},
                                            {"c room", "#.#/#.#/#.#/#.#/..#/###"},
                                            {"d room", "#.#/#../###"}}),
                                  0, 0);
        recipe.fillerPool = {};
        const Attempt attempt = replay(recipe, 1, 0);
        VERIFY_CONTAINS(explainOutcome(recipe, attempt, attempt.outcome()), "misses by 3 tiles");
        QVERIFY(attempt.cornering->openEnd->goal.has_value());
    }

    void theMissingPieceIsSuggestedWithItsGain() {
        Recipe recipe =
            ofPrefabs(graphRecipe(1, {{0, 0}}),
                      sourceOf({{"a room", "####/#..#/#.../##.#"},
                                {"ne hall", "#.#/#../###"},
                                {"sw hall", "###/..#/#.#"},
                                {"se hall", "###/#../#.#"},
                                {"step hall", "#/./#"},
                                {"rung hall", "#.#"},
                                // It makes the turn, but too widely.
                                {"wide hall", "#########.#/" + QString("#.........#/").repeated(8) +
                                                  "..........#/###########"}}),
                      3, 9);
        recipe.exitTries = 2;
        // This looks into each room, the suggested ones too.
        recipe.rules.push_back(
            {"chests", true, "count", {Choices(), Names{"chest"}, Names()}, Limits{.max = 1}});
        QVERIFY(isSound(recipe));
        const Tally tally = survey(recipe, 1, 40);
        QCOMPARE(tally.accepted(), 0);
        QStringList said;
        for (const Suggestion& suggestion : suggest(recipe, 1, tally))
            if (suggestion.acceptance.value > 0.5)
                said << textOf(describeSuggestion(suggestion));
        VERIFY_CONTAINS(said.join("; "), "Draw a corridor that turns from top to left");
        VERIFY_CONTAINS(said.join("; "), "mirrored");
    }

    void whatCanNeverWorkIsNamed_data() {
        using Change = std::function<void(Recipe&)>;
        QTest::addColumn<Change>("change");
        const auto add = [](const char* words, const Change& change) { QTest::newRow(words) << change; };
        add(R"(the pool of r1: no prefab has the tag "rooom". Did you mean "room"?)",
            [](Recipe& recipe) { recipe.rooms[1].pool = {"rooom"}; });
        add("r1 needs 2 doors, but no prefab in its pool (cap) has more than 1 socket",
            [](Recipe& recipe) { recipe.rooms[1].pool = {"cap"}; });
        add("unused ones are forbidden",
            [](Recipe& recipe) { recipe.unusedSockets = UnusedSockets::Forbid; });
        add("that no cap fits", [](Recipe& recipe) {
            recipe.unusedSockets = UnusedSockets::Cap;
            recipe.capPool = {"top"};
        });
        add("A corridor piece with the sockets", [](Recipe& recipe) {
            recipe.fillerPool = {"across"};
            recipe.rooms[2].pool = {"top"};
            // That cap has no floor for the exit, which would be named first.
            recipe.isWalkable = false;
        });
        add("the quota of skew asks for at least 4", [](Recipe& recipe) {
            recipe.quotas = {{{"skew"}, {.min = 4}}};
        });
        add("3 rooms can only be from that pool", [](Recipe& recipe) {
            recipe.quotas = {{{"room"}, {.max = 2}}};
        });
        add("repeats are forbidden", [](Recipe& recipe) {
            recipe.noRepeats = true;
            recipe.fillerPool = {"across"};
        });
    }

    void whatCanNeverWorkIsNamed() {
        QFETCH(const std::function<void(Recipe&)>, change);
        Recipe recipe = ofPrefabs(graphRecipe(3, {{0, 1}, {1, 2}}), sourceOf(usualRooms()), 2, 2);
        QVERIFY(isSound(recipe));
        change(recipe);
        VERIFY_CONTAINS(errorOf([&recipe] { requireSound({recipe}, "r"); }), QTest::currentDataTag());
    }

    void theStartKeepsToTheBoxToo() {
        Recipe recipe = ofPrefabs(
            graphRecipe(1, {}),
            sourceOf({{"small room", "####/#.../####"}, {"long room", "#########/#......../#########"}}), 0,
            0);
        recipe.box = Size{5, 5};
        for (int number = 0; number < 20; ++number)
            QCOMPARE(replay(recipe, 1, number).layout.bounds().width, 4);
    }

    void aStarterTakesNoEscapeForACap() {
        const QString cross = "##.##/#...#/...../#...#/##.##";
        const Starter starter =
            starterRecipe({sourceOf({{"escape_1", cross}, {"escape_2", cross}, {"vault", cross}})});
        QVERIFY(starter.failure.empty() && starter.recipe.fillerPool.empty());
    }

    void aWalkNeedsTheKey() {
        Recipe recipe = ofPrefabs(graphRecipe(3, {{0, 1}, {0, 2}}), sourceOf(usualRooms()), 1, 2);
        recipe.rooms[1].gives = recipe.links[1].gate.lock = {"key"};
        Walk walk(generateDungeon(recipe, 4));
        Random random(1, Stream::Art);
        std::vector<Walk::Event> events;
        for (int step = 0; step < 200'000 && (events.empty() || events.back() != Walk::Event::ReachedExit);
             ++step)
            if (const Walk::Event event = walk.step(random.pick(allSides)); event > Walk::Event::Locked)
                events.push_back(event);
        QVERIFY(events ==
                (std::vector{Walk::Event::TookKey, Walk::Event::Unlocked, Walk::Event::ReachedExit}));
    }

    void aChunkRoomMayBeOneOfSeveralTemplates() {
        Recipe recipe = graphRecipe(2, {{0, 1}});
        recipe.rooms[1] = {.name = "end", .size = Size{1, 1}, .pool = {"shop", "rest"}};
        for (const PlannerKind planner : {PlannerKind::Backtrack, PlannerKind::Restart}) {
            recipe.planner = planner;
            std::set<std::string> taken;
            for (Seed seed = 0; seed < 20; ++seed) {
                const Dungeon dungeon = generateDungeon(recipe, seed);
                const std::string& name = *taken
                                               .insert(drawingOf(dungeon.layout(), dungeon.layout().rooms[1],
                                                                 DrawingKind::Template))
                                               .first;
                QCOMPARE(std::any_of(dungeon.contents.objects.begin(), dungeon.contents.objects.end(),
                                     [](const MapObject& object) { return object.type == "shopkeeper"; }),
                         name == "shop");
            }
            QCOMPARE(taken.size(), 2);
        }
    }
};

const SuiteEntry<PrefabPlannerTest> prefabPlannerTest;

} // namespace mortar::test

#include "prefab_planner_test.moc"
