#include "libcore/edit/objects.h"
#include "libcore/edit/reroll.h"
#include "libcore/edit/room_edits.h"
#include "libcore/generate/generation.h"
#include "libcore/serialize/project.h"
#include "tests/support/always_true.h"
#include "tests/support/editing.h"
#include "tests/support/own_rooms.h"
#include "tests/support/prefabs_true.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

QString promiseBrokenBy(const Dungeon& dungeon) {
    return violationsOf(dungeon) + (dungeon.ownArt ? flawOfPrefabs(dungeon) : brokenPromise(dungeon));
}

std::vector<Recipe> rerolledRecipes() {
    Recipe capped = ofPrefabs(randomTree(8, 2), sourceOf(usualRooms()), 1, 4);
    capped.unusedSockets = UnusedSockets::Cap;
    capped.capPool = {"cap"};
    return {builtInRecipe(), builtInRecipe("temple"), builtInRecipe("shrine"),
            ofPrefabs(randomRings(20, 2, 1), sourceOf(usualRooms()), 1, 5), capped};
}

/// As they lie in it.
std::vector<MapObject> objectsWithin(const Dungeon& dungeon, int room) {
    std::vector<MapObject> objects = Draft(dungeon).rooms[room].contents.objects;
    for (MapObject& object : objects)
        object.room = none;
    return objects;
}

} // namespace

class RerollTest : public QObject {
    Q_OBJECT

private slots:
    void keptRoomsStayAndTheRestKeepsEveryPromise() {
        for (const Recipe& recipe : rerolledRecipes()) {
            int found = 0;
            for (Seed seed = 0; seed < 30; ++seed) {
                const Dungeon dungeon = generateDungeon(recipe, seed);
                Random random(seed, Stream::Art);
                RoomSet chosen;
                for (int count = random.between(1, 4); count > 0; --count)
                    chosen.insert(random.below(static_cast<int>(dungeon.layout().rooms.size())));
                const RoomSet kept = seed % 2 == 0 ? withCorridors(dungeon.layout(), chosen)
                                                   : allBut(dungeon.layout(), chosen);
                const Rerolled result = reroll(Draft(dungeon), kept, seed);
                if (!result.failure.empty())
                    continue;
                ++found;
                const Dungeon& again = result.dungeon.value();
                QCOMPARE(promiseBrokenBy(again), "");
                const RoomSet stayed = allBut(again.layout(), result.rolled);
                QCOMPARE(stayed.size(), kept.size());
                for (auto old = kept.begin(), now = stayed.begin(); old != kept.end(); ++old, ++now) {
                    QVERIFY(again.layout().tilesOf(*now) ==
                            dungeon.layout().tilesOf(*old).moved(again.edits.shift));
                    QVERIFY(objectsWithin(again, *now) == objectsWithin(dungeon, *old));
                }
            }
            // The layout that was there fits, so one is nearly always found.
            QVERIFY2(found >= 29, qPrintable(phrase("%1: %2", recipe.name, found)));
        }
    }

    void aKeyThatWasMovedIsNeitherDoubledNorLost() {
        const Dungeon castle = generateDungeon(builtInRecipe(), 42);
        const Point key = castle.objectOf(keyType)->box.origin();
        const Dungeon moved = edited(castle, [&](Draft& draft) {
            moveObjects(draft, {objectAt(castle, key).value()},
                        castle.objectOf(playerType)->box.origin() - key);
        });
        for (const int kept : {0, roomNamed(castle, "key")}) {
            const Dungeon again = reroll(Draft(moved), {kept}, 1).dungeon.value();
            QCOMPARE(std::count_if(again.contents.objects.begin(), again.contents.objects.end(),
                                   [](const MapObject& object) { return object.type == keyType; }),
                     1);
            QCOMPARE(violationsOf(again), "");
        }
    }

    void aKeptRoomIsEnteredFromASideThatItsRuleAllows() {
        for (const Seed seed : {1, 6, 9, 11}) {
            const Dungeon castle = generateDungeon(builtInRecipe(), seed);
            const RoomSet kept =
                withCorridors(castle.layout(), {roomNamed(castle, "loop"), roomNamed(castle, "rest")});
            QCOMPARE(textOf(reroll(Draft(castle), kept, 1).failure), "");
        }
    }

    void layoutAndContentsAreRolledApart() {
        const Dungeon castle = generateDungeon(builtInRecipe(), 42);
        const int boss = roomNamed(castle, "boss");
        const Dungeon named = edited(castle, [boss](Draft& draft) {
            renameObject(draft, {boss, 0}, "mine");
        });
        const Dungeon laid =
            reroll(Draft(named), allBut(named.layout(), {boss}), 1, Rolling::Layout).dungeon.value();
        QVERIFY(laid.layout().tilesOf(boss) != castle.layout().tilesOf(boss).moved(laid.edits.shift));
        QVERIFY(objectsWithin(laid, boss) == objectsWithin(named, boss));

        const Dungeon furnished = reroll(Draft(named), {}, 1, Rolling::Contents).dungeon.value();
        QCOMPARE(promiseBrokenBy(furnished), "");
        QVERIFY(furnished.layout().doors == castle.layout().doors &&
                furnished.contents.tiles != castle.contents.tiles);
        QCOMPARE(objectsWithin(furnished, boss).at(0).name, "");
    }

    void whatIsInTheWayIsNamed() {
        Recipe recipe = graphRecipe(3, {{0, 1}, {1, 2}});
        const Dungeon apart = edited(generateDungeon(recipe, 1), [](Draft& draft) {
            moveRooms(draft, {2}, {30, 0});
        });
        VERIFY_CONTAINS(reroll(Draft(apart), {0, 2}, 1).failure,
                        "Nothing fits around the kept rooms. In the way: r");
        VERIFY_CONTAINS(reroll(Draft(apart), {1, 2}, 1).failure, "The kept rooms r1 and r2 do not touch");
        recipe.rules = {{.id = "narrow", .type = "width", .limits = Limits{.max = 10}}};
        recipe.links[1].mostFillers = 30;
        const Dungeon wide = edited(generateDungeon(recipe, 1), [](Draft& draft) {
            moveRooms(draft, {draft.layout.roomOfSpec(2)}, {22, 0});
        });
        VERIFY_CONTAINS(reroll(Draft(wide), {0, roomNamed(wide, "r2")}, 1).failure, "meets the rule narrow");
    }

    void thePlannerGoesOnFromACorneredAttempt() {
        Recipe hasty = ofPrefabs(randomTree(30, 3), sourceOf(usualRooms()), 1, 2);
        hasty.planner = PlannerKind::Restart;
        hasty.exitTries = 2;
        for (const Recipe& recipe : {builtInRecipe(), hasty}) {
            int cornered = 0;
            int finished = 0;
            for (int number = 0; cornered < 12; ++number) {
                if (!replay(recipe, 1, number).cornering)
                    continue;
                ++cornered;
                const Dungeon stored = reopened(edited(buildDungeon(recipe, 1, number), [](Draft&) {}));
                QVERIFY(isUnfinished(stored.layout()));
                Draft draft(stored);
                draft.takePrefabsFrom(recipe);
                const Rerolled result = goOn(draft, 1);
                QVERIFY(result.dungeon ? result.dungeon->attempt.verdict.flaws.empty()
                                       : !result.failure.empty());
                finished += result.dungeon ? 1 : 0;
            }
            QVERIFY2(finished >= 4, qPrintable(QString::number(finished)));
        }
    }
};

const SuiteEntry<RerollTest> rerollTest;

} // namespace mortar::test

#include "reroll_test.moc"
