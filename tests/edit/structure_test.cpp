#include "libcore/edit/room_edits.h"
#include "libcore/edit/structure.h"
#include "libcore/generate/generation.h"
#include "tests/support/always_true.h"
#include "tests/support/editing.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/slow_tile_player.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

QString faultOfEdited(const Dungeon& dungeon) {
    return faultsOf(dungeon) + faultsOf(reopened(dungeon)) + flawOfStairs(dungeon) +
           SlowTilePlayer(dungeon).brokenPromise();
}

std::vector<Recipe> restructuredRecipes() {
    return {builtInRecipe(), builtInRecipe("undercroft"), withFillers(randomFloors(8, 0, 3), 0, 2),
            ofPrefabs(randomFloors(8, 0, 3), sourceOf(usualRooms()), 1, 4)};
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomIsAddedBesideAboveOrBelowAndRemovedAgain() {
        for (Recipe recipe : restructuredRecipes()) {
            recipe.rules.clear();
            int added = 0;
            constexpr int tries = 24;
            for (Seed seed = 0; seed < tries; ++seed) {
                const Dungeon before = reopened(generateDungeon(recipe, seed));
                // A corridor piece has no socket to spare.
                const int beside = before.ownArt ? before.layout().roomOfSpec(static_cast<int>(seed % 8))
                                                 : static_cast<int>(seed * 5) % sizeOf(before.layout().rooms);
                const int rise = static_cast<int>(seed % 3) - 1;
                Draft draft(before);
                draft.takePrefabsFrom(recipe);
                Rerolled result;
                if (!errorOf([&] { result = addRoom(draft, beside, rise, seed); }).isEmpty() ||
                    !result.dungeon)
                    continue;
                ++added;
                const Dungeon& after = *result.dungeon;
                QVERIFY2(faultOfEdited(after).isEmpty(),
                         qPrintable(phrase("seed %1: %2", seed, faultOfEdited(after))));
                QCOMPARE(after.layout().rooms[*result.rolled.rbegin()].floor,
                         before.layout().rooms[beside].floor + rise);
                const Dungeon back =
                    edited(after, [&result](Draft& again) { removeRoomsAndDoors(again, result.rolled, {}); });
                QCOMPARE(faultOfEdited(back), "");
                QCOMPARE(back.layout().rooms.size(), before.layout().rooms.size());
                QCOMPARE(back.layout().floors.count(), before.layout().floors.count());
            }
            QVERIFY2(added > tries / 2, qPrintable(phrase("%1: %2", recipe.name, added)));
        }
    }

    void twoRoomsAreJoinedByADoorOrStairsAndPartedAgain() {
        for (const Recipe& recipe : restructuredRecipes() | std::views::drop(2)) {
            int joined = 0;
            for (Seed seed = 0; seed < 16; ++seed) {
                const Dungeon before = generateDungeon(recipe, seed);
                Random random(seed, Stream::Art);
                const int from = before.layout().roomOfSpec(random.below(4));
                const int to = before.layout().roomOfSpec(random.between(4, 7));
                Rerolled result;
                if (!errorOf([&] { result = joinRooms(Draft(before), from, to, seed); }).isEmpty() ||
                    !result.dungeon)
                    continue;
                ++joined;
                const Dungeon& after = *result.dungeon;
                QVERIFY2(faultOfEdited(after).isEmpty(),
                         qPrintable(phrase("seed %1: %2", seed, faultOfEdited(after))));
                QCOMPARE(after.layout().doors.size() - after.layout().rooms.size(), 0U);
                const int last = positionOf(after.layout().doors, true, [&after](const Door& door) {
                    return door.isGate && door.link == sizeOf(after.recipe.links) - 1;
                });
                QCOMPARE(faultOfEdited(edited(after,
                                              [&](Draft& draft) {
                                                  RoomSet corridor = result.rolled;
                                                  std::erase_if(corridor, [&after](int room) {
                                                      return after.layout().rooms[room].spec != none;
                                                  });
                                                  removeRoomsAndDoors(draft, corridor, {last});
                                              })),
                         "");
            }
            QVERIFY2(joined > 3, qPrintable(toText(joined)));
        }
    }

    void fillersTakeTheFloorThatHasSpace() {
        Recipe recipe = chainOf(4);
        for (RoomSpec& room : recipe.rooms)
            room.size = {1, 1};
        recipe.floors[0].box = {4, 1};
        const Dungeon upstairs = addRoom(Draft(generateDungeon(recipe, 1)), 2, 1, 1).dungeon.value();
        QCOMPARE(faultOfEdited(joinRooms(Draft(upstairs), 0, 4, 1).dungeon.value()), "");
    }

    void deletingAStubLeavesItsLinkToBeLaidOut() {
        Recipe recipe = withFillers(chainOf(2), 3, 3);
        recipe.links[0].rise = -1;
        const Dungeon stub = edited(generateDungeon(recipe, 1), [](Draft& draft) {
            draft.removeRooms({3, 4});
        });
        VERIFY_CONTAINS(errorOf([&stub] { addRoom(Draft(stub), 2, 0, 1); }), "not finished");
        const Dungeon shorter = edited(stub, [](Draft& draft) { removeRoomsAndDoors(draft, {2}, {}); });
        QVERIFY(shorter.recipe.links == recipe.links);
        QCOMPARE(faultOfEdited(goOn(Draft(shorter), 1).dungeon.value()), "");
    }

    void removingTheOnlyStairsIsJudged() {
        const Dungeon tower = generateDungeon(towerOf(2, 2), 1);
        const int stairs = positionOf(tower.layout().doors, true, &Door::isStairs);
        const Dungeon cut =
            edited(tower, [stairs](Draft& draft) { removeRoomsAndDoors(draft, {}, {stairs}); });
        QVERIFY(!cut.attempt.isAccepted());
        QCOMPARE(cut.objectOf(stairsType), nullptr);
        QCOMPARE(violationsOf(reopened(cut)), violationsOf(cut));
        const Door& door = tower.layout().doors[stairs];
        QCOMPARE(faultOfEdited(joinRooms(Draft(cut), door.from, door.to, 1).dungeon.value()), "");
    }

    void stairsStayTrueWhenSlidOrRolled() {
        for (const Recipe& recipe : restructuredRecipes() | std::views::drop(1)) {
            for (Seed seed = 0; seed < 8; ++seed) {
                const Dungeon dungeon = generateDungeon(recipe, seed);
                const Layout& layout = dungeon.layout();
                const int stairs = positionOf(layout.doors, true, &Door::isStairs);
                const Door slid = placesOfDoor(layout, stairs).back();
                const Dungeon moved =
                    edited(dungeon, [&](Draft& draft) { draft.layout.doors[stairs] = slid; });
                QCOMPARE(faultsOf(moved), "");
                QVERIFY(moved.layout().tilesOf(moved.layout().doors[stairs]) == layout.tilesOf(slid));

                RoomSet kept;
                for (int room = 0; room < std::ssize(layout.rooms); ++room)
                    if (layout.rooms[room].floor == 0)
                        kept.insert(room);
                for (const Rolling rolling : {Rolling::All, Rolling::Layout, Rolling::Contents}) {
                    const Rerolled result = reroll(Draft(dungeon), kept, seed + 100, rolling);
                    QVERIFY2(result.dungeon, qPrintable(textOf(result.failure)));
                    QCOMPARE(faultOfEdited(*result.dungeon), "");
                }
            }
        }
    }

    void stairsComeLooseWhenTheirRoomIsMovedAway() {
        const Dungeon tower = generateDungeon(towerOf(2, 1), 1);
        const Dungeon apart = edited(tower, [](Draft& draft) { moveRooms(draft, {1}, {5, 7}); });
        VERIFY_CONTAINS(violationsOf(apart), "links");
        QCOMPARE(violationsOf(reopened(apart)), violationsOf(apart));
        QCOMPARE(faultOfEdited(edited(apart, [](Draft& draft) { moveRooms(draft, {1}, {-5, -7}); })), "");
    }
};

const SuiteEntry<StructureTest> structureTest;

} // namespace mortar::test

#include "structure_test.moc"
