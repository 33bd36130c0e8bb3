#include "libcore/edit/flaws.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/generation.h"
#include "libcore/generate/starter_recipe.h"
#include "libcore/generate/walking/walk.h"
#include "libcore/model/layout_json.h"
#include "libcore/rooms/prefabs/prefab_ways.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/survey/prefab_use.h"
#include "libcore/survey/tweaks.h"
#include "libcore/verify/recipe/recipe_check.h"
#include "tests/support/editing.h"
#include "tests/support/in_game.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/slow_mover.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

using SideRooms = std::vector<std::pair<QString, QString>>;

constexpr std::pair flatRoom{"flat room", "#######/......./......./#######"};
constexpr std::pair cliffHall{"cliff hall", "#####/#..../#..../#..##/#..##/...##/...##/#####"};

/// A row of rooms with one filler on each link, for a player of 1x2 with the usual jump.
Recipe sideOnRow(int rooms, const SideRooms& drawn, const SourceSettings& settings = {}) {
    Recipe recipe = ofPrefabs(chainOf(rooms), terrainSourceOf(drawn, settings), 1, 1);
    recipe.movement = Movement::usualFor(Viewpoint::Side);
    recipe.movement.gait.size = {1, 2};
    return recipe;
}

Recipe withBoots(Recipe recipe) {
    recipe.movement.abilities["boots"].jumpHeight = 5;
    recipe.rooms[0].gives = {"boots"};
    return recipe;
}

QString faultOfRecipe(const Recipe& recipe) {
    const Findings findings = checkRecipe(recipe);
    return hasFault(findings) ? textOf(findings[0].message) : QString();
}

/// With doors at floor height on both sides, and sometimes in its floor and ceiling.
QString randomSideRoom(Random& random) {
    const int width = random.between(5, 9);
    Grid<char> signs({width, random.between(5, 9)}, '#');
    forEachPoint(signs.bounds().grown(-1), [&](Point tile) {
        signs[tile] = random.chance(0.14) ? random.pick(std::string_view("###--HH^~")) : '.';
    });
    for (const int x : {0, width - 2})
        signs.fill({x, random.between(1, signs.height() - 3), 2, 2}, '.');
    for (const int y : {0, signs.height() - 2})
        signs.fill({random.between(2, width - 3), y, 1, 2}, random.coin() ? 'H' : '.');
    QStringList rows;
    for (int y = 0; y < signs.height(); ++y)
        rows << QString::fromLatin1(signs.row(y).data(), width);
    return rows.join(u'/');
}

Recipe randomSideOnRecipe(Seed seed) {
    Random random(seed, Stream::Layout);
    SideRooms rooms;
    for (int index = 0; index < 12; ++index)
        rooms.emplace_back(QString("p%1 room hall").arg(index), randomSideRoom(random));
    Recipe recipe =
        ofPrefabs(graphRecipe(4, {{0, 1}, {1, 2}, {1, 3}}), terrainSourceOf(rooms, {.mirror = true}), 0, 1);
    recipe.movement = {Viewpoint::Side,
                       {{1, random.between(1, 2)}, random.between(2, 4), random.between(2, 5), true}};
    recipe.rooms[2].gives = recipe.links[2].gate.lock = {"key"};
    if (random.coin())
        recipe.movement.abilities["key"] =
            random.coin() ? Ability{.jumpHeight = 6} : Ability{.size = oneTile};
    return recipe;
}

Recipe minesExample() {
    return loadProject(MORTAR_SOURCE "/resources/examples/mines/mines.json").project.recipe;
}

} // namespace

class SideOnTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsAcceptedIsSafeForASlowPlayerAndSoundForTheJudgeOfMaps() {
        std::map<Outcome, int> counts;
        for (Seed seed = 0; seed < 24; ++seed) {
            const Recipe recipe = randomSideOnRecipe(seed);
            for (int number = 0, tried = isSound(recipe) ? 3 : 0; number < tried; ++number) {
                Dungeon dungeon = buildDungeon(recipe, seed, number);
                const Outcome outcome = dungeon.attempt.outcome();
                ++counts[outcome];
                const QByteArray title = QString("seed %1, attempt %2").arg(seed).arg(number).toUtf8();
                if (outcome != Outcome::accepted() && outcome != Outcome::softLock())
                    continue;
                QVERIFY2((slowSafetyOf(dungeon) == Safety::Safe) == dungeon.attempt.isAccepted(), title);
                judgeDungeon(dungeon);
                QVERIFY2(dungeon.attempt.isAccepted() == (outcome == Outcome::accepted()), title);
                QVERIFY2(!dungeon.attempt.isAccepted() || dungeon.exitPath.isOnFoot, title);
            }
        }
        QVERIFY(counts[Outcome::accepted()] > 15 && counts[Outcome::unreachable()] > 0);
    }

    void aShaftIsNotSealedIntoAPit() {
        const Recipe recipe =
            sideOnRow(3, {flatRoom,
                          {"plain hall", "###/.../.../###"},
                          {"shaft hall", "#####/...../...../##.##/##.##/##.##/##.##/##.##"}});
        const Tally tally = survey(recipe, 0, 40);
        QCOMPARE(tally.accepted(), 40);
        QVERIFY(prefabUses(recipe, tally)[2].disuse == Disuse::Unplayable);
    }

    void aPitThatIsPaintedIsASoftLockWithItsWalk() {
        Dungeon dungeon = generateDungeon(
            sideOnRow(
                2, {flatRoom, {"deep hall", "#####/#...#/...../...../#####/#####/#####/#####/#####/#####"}}),
            0, 1);
        const Point corner = dungeon.layout().rooms[1].box.origin();
        dungeon.contents.tiles.fill(Rect::at(corner + Point{2, 4}, {1, 5}), Tile::Floor);
        judgeDungeon(dungeon);
        QCOMPARE(dungeon.attempt.outcome(), Outcome::softLock());
        const Flaw& flaw = dungeon.attempt.verdict.flaws.at(0);
        QVERIFY(flaw.walk.back() == corner + (Point{2, 8}));
        VERIFY_CONTAINS(explainFlaw(flaw), "is 2 tiles too high");
    }

    void aStartThatCannotBeComeBackToIsRejected() {
        Dungeon dungeon = generateDungeon(
            sideOnRow(
                2, {{"tall room", "#######/#.....#/#.....#/##...##/#.....#/#.....#/......./......./#######"},
                    {"plain hall", "###/.../.../###"}}),
            0, 1);
        QCOMPARE(dungeon.contents.objects[0].type, playerType);
        dungeon.contents.objects[0].box = cellAt(dungeon.layout().rooms[0].box.origin() + Point{1, 2});
        judgeDungeon(dungeon);
        VERIFY_CONTAINS(explainFlaw(dungeon.attempt.verdict.flaws.at(0)), "and back");
    }

    void aDropServesAOneWayLinkOnly() {
        Recipe recipe = sideOnRow(2, {flatRoom, cliffHall});
        VERIFY_CONTAINS(faultOfRecipe(recipe), "with this movement, cliff cannot be played");
        recipe.links[0].gate.way = Way::Forward;
        QCOMPARE(survey(recipe, 0, 20).accepted(), 20);
        const Dungeon dungeon = generateDungeon(recipe, 0, 1);
        QCOMPARE(dungeon.objectOf(exitType)->box.y - dungeon.objectOf(playerType)->box.y, 4);
    }

    void aGateTakesItsAbilityAndLocksNoDoor() {
        for (Seed seed = 0; seed < 3; ++seed) {
            Dungeon dungeon = generateDungeon(minesExample(), seed, 20);
            QVERIFY(!includes(dungeon.contents.tiles.cells(), Tile::LockedDoor));
            QCOMPARE(slowSafetyOf(dungeon), Safety::Safe);
            Dungeon barefoot = dungeon;
            std::erase_if(barefoot.contents.objects,
                          [](const MapObject& object) { return object.type == keyType; });
            QCOMPARE(slowSafetyOf(barefoot), Safety::Unwinnable);

            dungeon.recipe.movement.gait.jumpHeight = 4;
            judgeDungeon(dungeon);
            QCOMPARE(dungeon.attempt.outcome(), Outcome::bypass());
            QVERIFY(dungeon.attempt.verdict.flaws[0].walk.size() > 10);
        }
    }

    void aGateThatNoFillerCanKeepIsRefusedByName() {
        Recipe recipe = withBoots(sideOnRow(2, {flatRoom, {"plain hall", "###/.../.../###"}}));
        recipe.links[0].gate.ability = "boots";
        VERIFY_CONTAINS(faultOfRecipe(recipe), "has the gate \"boots\", but no prefab");
        recipe.links[0].gate.ability = "boot";
        VERIFY_CONTAINS(faultOfRecipe(recipe), "not among the movement's abilities");
    }

    void roomsBehindAGateMayNeedItsAbility() {
        Recipe recipe = withBoots(sideOnRow(3, {flatRoom, cliffHall}));
        recipe.links[0].gate.ability = "boots";
        QCOMPARE(faultOfRecipe(recipe), "");
        QCOMPARE(slowSafetyOf(generateDungeon(recipe, 0, 1)), Safety::Safe);
    }

    void aSpentKeyAndAShortcutAreProvedOnTheTiles() {
        Recipe recipe = withBoots(sideOnRow(3, {flatRoom, {"plain hall", "#####/...../...../#####"}}));
        recipe.rooms[0].gives.emplace_back("coin");
        recipe.keys["coin"].spent = true;
        recipe.links[0].gate.lock = {"coin"};
        recipe.links[1].gate.way = Way::Shortcut;
        QCOMPARE(survey(recipe, 0, 10).accepted(), 10);
    }

    void aDeclaredWayJoinsAndAForbiddenOneParts() {
        SourceSettings settings;
        settings.corrections["cliff"].ways = {{{1, 6}, {3, 1}, "boots"}};
        Recipe recipe = sideOnRow(2, {flatRoom, cliffHall}, settings);
        recipe.movement.abilities["boots"] = {};
        recipe.rooms[0].gives = {"boots"};
        recipe.links[0].gate.ability = "boots";
        QVERIFY(generateDungeon(recipe, 0, 1).exitPath.isOnFoot);
        const auto waysIn = [](const Recipe& some) {
            return socketWaysOf({some[{0, 1}], {}, some.movement});
        };
        QVERIFY(waysIn(recipe) == (std::vector<SocketWay>{{0, 1, plainGait}, {1, 0, 3}}));

        settings.corrections["cliff"].ways = {{.from = {3, 2}, .to = {1, 6}, .isForbidden = true}};
        const QString wide =
            "#########/#......../#......../#..######/#..######/#..######/#..######/#..######/#########";
        Recipe walled = sideOnRow(2, {flatRoom, {"cliff hall", wide}}, settings);
        const PrefabMoves forbidden(walled[{0, 1}], {}, walled.movement);
        QVERIFY(!includes(forbidden.traps(plainGait), true));
        walled = sideOnRow(2, {flatRoom, {"cliff hall", wide}});
        QVERIFY(includes(PrefabMoves(walled[{0, 1}], {}, walled.movement).traps(plainGait), true));
    }

    void aSlopeIsWalkedUpWithoutAJump() {
        Recipe recipe = sideOnRow(2, {flatRoom, {"ramp hall", "#####/#..../...../..\\##/#####"}});
        recipe.movement.gait.jumpHeight = 0;
        QCOMPARE(survey(recipe, 0, 10).accepted(), 10);
    }

    void aLedgeThatIsTooHighIsMeasuredBlamedAndCured() {
        // Each room can be left by itself. Together, the foot of the ladder is one tile out of reach.
        const Recipe recipe = [] {
            Recipe made = sideOnRow(2, {{"low low", "##.##/#...#/#...#/#...#/#####"},
                                        {"high high", "#####/#...#/#...#/#.H.#/##.##"}});
            made.rooms[0].pool = {"low"};
            made.rooms[1].pool = {"high"};
            made.links[0].leastFillers = made.links[0].mostFillers = 0;
            made.fillerPool = {};
            made.movement.gait = {oneTile, 4, 4};
            return made;
        }();
        const Attempt attempt = replay(recipe, 0, 0);
        QCOMPARE(attempt.outcome(), Outcome::unreachable());
        const Flaw& flaw = attempt.verdict.flaws[0];
        VERIFY_CONTAINS(explainFlaw(flaw), "is 1 tile too high");
        QVERIFY(flaw.missedJump && flaw.walk.back() == flaw.missedJump->from);

        const Tally tally = survey(recipe, 0, 10);
        QCOMPARE(prefabUses(recipe, tally)[0].blame, 1.0);
        std::set<Tweak::Knob> cures;
        for (const Tweak& tweak : proposeTweaks(recipe, tally)) {
            Recipe changed = recipe;
            tweak.apply(changed);
            if (isSound(changed) && survey(changed, 0, 5).accepted() == 5)
                cures.insert(tweak.knob);
        }
        QVERIFY(cures.contains(Tweak::Knob::Jump) && cures.contains(Tweak::Knob::Ladder));
    }

    void aWalkJumpsAndFallsByTheSameRules() {
        for (const int height : {3, 4}) {
            Recipe recipe = withBoots(sideOnRow(2, {flatRoom, cliffHall}));
            recipe.links[0].gate.ability = "boots";
            Dungeon dungeon = generateDungeon(recipe, 0, 1);
            dungeon.recipe.movement.gait.jumpHeight = height;
            Walk walk(dungeon);
            while (walk.step(Side::Right) != Walk::Event::Blocked) {
            }
            const Point foot = walk.position();
            for (walk.jump(); walk.isInAir();)
                walk.fly(Side::Right);
            QCOMPARE(foot.y - walk.position().y, height == 4 ? 4 : 0);
        }
    }

    void sideOnRoomsAreRecognisedWithTheirTerrains() {
        const Source drawn = minesExample().sources[0];
        SourceSettings settings = drawn.settings;
        settings.terrains.clear();
        const Starter starter = starterRecipe({makeSource(settings, drawn.read->kit)});
        QVERIFY(starter.failure.empty() && starter.recipe.movement.view == Viewpoint::Side);
        QVERIFY(starter.recipe.sources[0].settings.terrains == drawn.settings.terrains);
        QCOMPARE(slowSafetyOf(generateDungeon(starter.recipe, 0, 20)), Safety::Safe);
    }

    void aStoredDungeonAndAPackGiveTheSameVerdict() {
        Recipe recipe = minesExample();
        Source& source = recipe.sources[0];
        source.settings.corrections["pool"].ways = {{{0, 4}, {9, 4}}};
        source = makeSource(source.settings, source.read->kit);
        const OpenedPack pack = openPack(packOf({recipe}));
        for (Seed seed = 0; seed < 3; ++seed) {
            const Dungeon dungeon = generateDungeon(recipe, seed, 20);
            const Dungeon stored = reopened(dungeon);
            QVERIFY(stored.attempt.isAccepted() && stored.exitPath.tiles() == dungeon.exitPath.tiles());
            const GameDungeon inGame = generateIn(pack, seed);
            QVERIFY(Json::parse(mortar_json(inGame.get()))["doors"] == doorsJson(dungeon.layout()));
            const int door = positionOf(dungeon.layout().doors, "boots", [&](const Door& other) {
                return gateOf(dungeon.layout(), other).ability;
            });
            QCOMPARE(mortar_door_at(inGame.get(), door)->gate, "boots");
        }
    }

    void movementIsWrittenAsItIsReadAndRefusedPastItsLimits() {
        Recipe recipe = minesExample();
        recipe.sources[0].settings.corrections["cliff"].ways = {{{1, 2}, {3, 4}, "boots", true, true}};
        const Recipe again = readRecipe(JsonField::parse(printRecipe(recipe, "/"), "a.json"), "/");
        QVERIFY(again.movement == recipe.movement && again.links == recipe.links);
        QVERIFY(again.sources[0].settings == recipe.sources[0].settings);
        for (const char* values :
             {R"("jump_height": 21)", R"("size": [9, 1])", R"("abilities": {"a": {"jump_length": 41}})"})
            VERIFY_CONTAINS(errorOf([values] {
                                recipeOf(
                                    QByteArray(R"("rooms": [{"name": "a"}], "links": [], "movement": {)") +
                                    values + '}');
                            }),
                            "movement.");
    }
};

const SuiteEntry<SideOnTest> sideOnTest;

} // namespace mortar::test

#include "side_on_test.moc"
