#include "libcore/edit/objects.h"
#include "libcore/edit/room_edits.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/generation.h"
#include "libcore/generate/starter_recipe.h"
#include "libcore/recipe/recipe.h"
#include "libcore/serialize/project.h"
#include "libcore/verify/recipe/recipe_check.h"
#include "tests/support/editing.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/slow_player.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

Dungeon withTiles(const Dungeon& dungeon, const Rect& area, Tile tile) {
    return edited(dungeon, [&](Draft& draft) { draft.paint(patchOver(area, tile)); });
}

QString wordsOn(const Dungeon& dungeon) {
    return textOf(explainOutcome(dungeon.recipe, dungeon.attempt, dungeon.attempt.outcome()));
}

/// The safe tiles of an area that can be walked to from `start`, by marking tiles until nothing changes.
Grid<int> slowlyReached(const Dungeon& dungeon, Point start, const Rect& area) {
    Grid<int> reached(dungeon.contents.tiles.size());
    reached[start] = dungeon.contents.isSafe(start) ? 1 : 0;
    for (bool changed = true; std::exchange(changed, false);)
        forEachPoint(area, [&](Point p) {
            for (const Point step : stepOfSide)
                if (reached[p] == 0 && dungeon.contents.isSafe(p) && reached.valueOr(p + step, 0) == 1) {
                    reached[p] = 1;
                    changed = true;
                }
        });
    return reached;
}

/// Whether a filler's two doors are joined within it.
bool slowlyCrosses(const Dungeon& dungeon, int room) {
    std::vector<std::vector<Point>> doorways;
    for (Door door : dungeon.layout().doors) {
        if (door.to == room)
            door.reverse();
        if (door.from == room)
            forEachPoint(nearTiles(door, dungeon.recipe.chunk),
                         [&tiles = doorways.emplace_back()](Point p) { tiles.push_back(p); });
    }
    return std::any_of(doorways[0].begin(), doorways[0].end(), [&](Point start) {
        const Grid<int> reached = slowlyReached(dungeon, start, dungeon.layout().tilesOf(room));
        return std::any_of(doorways[1].begin(), doorways[1].end(), [&](Point p) { return reached[p] == 1; });
    });
}

/// Whether the player can walk to every door, key and exit, and through every filler.
bool slowlyReachesAll(const Dungeon& dungeon) {
    const Grid<int> reached =
        slowlyReached(dungeon, dungeon.objectOf(playerType)->box.origin(), dungeon.contents.tiles.bounds());
    bool all = true;
    for (int room = 0; room < std::ssize(dungeon.layout().rooms); ++room)
        all = all && (dungeon.layout().rooms[room].spec != none || slowlyCrosses(dungeon, room));
    for (const Door& door : dungeon.layout().doors) {
        int pairs = 0;
        forEachPoint(nearTiles(door, dungeon.recipe.chunk),
                     [&](Point p) { pairs += reached[p] * reached[p + stepTowards(door.side)]; });
        all = all && pairs > 0;
    }
    for (const MapObject& object : dungeon.contents.objects)
        all = all && (reached[object.box.origin()] == 1 || !isEssential(object.type));
    return all;
}

} // namespace

class AsItIsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsGeneratedIsSoundAndCanBeWalked() {
        for (const Recipe& recipe : {builtInRecipe(), builtInRecipe("temple"), builtInRecipe("shrine"),
                                     ofPrefabs(randomRings(20, 2, 1), sourceOf(usualRooms()), 1, 5)}) {
            for (Seed seed = 0; seed < 25; ++seed) {
                const Dungeon dungeon = generateDungeon(recipe, seed);
                QCOMPARE(flawOfTrail(dungeon), "");
                QCOMPARE(dungeon.exitPath.doors, std::ssize(dungeon.criticalPath()));
                const Dungeon same = edited(dungeon, [](Draft&) {});
                QCOMPARE(violationsOf(same), "");
                QVERIFY(same.contents.tiles == dungeon.contents.tiles &&
                        same.contents.objects == dungeon.contents.objects &&
                        same.layout() == dungeon.layout());
            }
        }
    }

    void theExitPathOpensLocksInAnOrderThatWorks() {
        int walked = 0;
        for (Seed seed = 0; seed < 400; ++seed) {
            Recipe recipe = randomPuzzle(seed);
            recipe.softLocks = SoftLocks::Allow;
            for (Link& link : recipe.links)
                link.mostFillers = 3;
            if (!isSound(recipe) || !replay(recipe, seed, 0).isAccepted())
                continue;
            QCOMPARE(flawOfTrail(buildDungeon(recipe, seed, 0)), "");
            ++walked;
        }
        QVERIFY(walked > 50);
    }

    void theKeyIsADetour() {
        const Dungeon castle = generateDungeon(builtInRecipe(), 42);
        QCOMPARE(castle.exitPath.stretches.size(), 3U);
        const ExitPath::Stretch& detour = castle.exitPath.stretches[1];
        QVERIFY(detour.isDetour && std::count(detour.tiles.begin(), detour.tiles.end(),
                                              castle.objectOf(keyType)->box.origin()) == 1);
    }

    void unreachableAgreesWithASlowSearch() {
        const Recipe recipe = graphRecipe(4, {{0, 1}, {1, 2}, {2, 3}, {3, 0, 0, 2}});
        std::map<bool, int> seen;
        for (Seed seed = 0; seed < 150; ++seed) {
            Random random(seed, Stream::Art);
            const Dungeon dungeon = edited(generateDungeon(recipe, seed), [&](Draft& draft) {
                const Size size = draft.layout.bounds().scaled(recipe.chunk).size();
                for (int line = random.between(2, 9); line > 0; --line)
                    draft.paint(patchOver({random.below(size.width), random.below(size.height),
                                           line % 2 == 0 ? 1 : 16, line % 2 == 0 ? 9 : 1},
                                          random.coin() ? Tile::Wall : Tile::Spikes));
            });
            const bool reachesAll = dungeon.attempt.verdict.flawOf(Outcome::unreachable()) == nullptr;
            QCOMPARE(reachesAll, slowlyReachesAll(dungeon));
            if (dungeon.attempt.isAccepted())
                QCOMPARE(flawOfTrail(dungeon), "");
            ++seen[reachesAll];
        }
        QVERIFY(seen[true] > 20 && seen[false] > 20);
    }

    void eachKindOfDamageIsNamed() {
        const Dungeon castle = generateDungeon(builtInRecipe(), 42);
        const Rect door = castle.layout().tilesOf(castle.layout().doors[2]);
        const Dungeon walled = withTiles(castle, door, Tile::Wall);
        QCOMPARE(violationsOf(walled), "unreachable");
        QVERIFY(walled.attempt.verdict.flaws[0].tiles == std::vector{door});
        QVERIFY(withTiles(walled, door, Tile::Floor).contents.tiles == castle.contents.tiles);

        const MapObject key = *castle.objectOf(keyType);
        VERIFY_CONTAINS(wordsOn(withTiles(castle, key.box, Tile::Spikes)),
                        "No safe way leads to the iron key in key.");
        QCOMPARE(violationsOf(edited(castle,
                                     [&](Draft& draft) {
                                         removeObjects(draft, {objectAt(castle, key.box.origin()).value()});
                                     })),
                 "unwinnable");
        QCOMPARE(violationsOf(edited(castle, [&](Draft& draft) { draft.gateOf(0).lock = {key.name}; })),
                 "links unwinnable");
        const Point corner = castle.layout().tilesOf(0).origin();
        VERIFY_CONTAINS(wordsOn(withTiles(castle, cellAt(corner + Point{1, 0}), Tile::Floor)),
                        "start can be left at tile");
        const Point ontoStart = castle.layout().rooms[0].box.origin() -
                                castle.layout().rooms[roomNamed(castle, "shop")].box.origin();
        VERIFY_CONTAINS(
            wordsOn(edited(castle,
                           [&](Draft& draft) { moveRooms(draft, {roomNamed(castle, "shop")}, ontoStart); })),
            "shop overlaps start.");
        VERIFY_CONTAINS(wordsOn(edited(castle,
                                       [](Draft& draft) {
                                           removeObjects(draft, {{0, 0}});
                                       })),
                        "There is no player.");
    }

    void aKeyCountsWhereItLies() {
        const Dungeon castle = generateDungeon(builtInRecipe(), 42);
        const Point key = castle.objectOf(keyType)->box.origin();
        const auto withKeyBeside = [&](std::string_view type) {
            return edited(castle, [&](Draft& draft) {
                moveObjects(draft, {objectAt(castle, key).value()},
                            castle.objectOf(type)->box.origin() - key);
            });
        };
        QCOMPARE(violationsOf(withKeyBeside(playerType)), "");
        QCOMPARE(withKeyBeside(playerType).exitPath.stretches.size(), 1U);
        QCOMPARE(violationsOf(withKeyBeside(exitType)), "unwinnable");
    }

    void aWallAcrossARoomCanPutAKeyBehindItsLock() {
        // The hall's far half can be reached only round the ring, which is locked.
        const Recipe recipe = recipeOf(
            R"("rooms": [{"name": "in", "size": [1, 1]}, {"name": "hall", "size": [2, 1], "gives": "k"}, {"name": "a", "size": [1, 1]}, {"name": "b", "size": [1, 1]}, {"name": "out", "size": [1, 1]}],
"links": [{"from": "in", "to": "hall"}, {"from": "in", "to": "a", "lock": "k"}, {"from": "a", "to": "hall"}, {"from": "a", "to": "b"}, {"from": "b", "to": "out"}])");
        const Dungeon dungeon = generateDungeon(recipe, 1);
        const Rect hall = dungeon.layout().rooms[roomNamed(dungeon, "hall")].box.scaled(recipe.chunk);
        const bool isInLeft = dungeon.layout().tilesOf(0).x == hall.x;
        const Dungeon split = edited(dungeon, [&](Draft& draft) {
            const Point key = dungeon.objectOf(keyType)->box.origin();
            moveObjects(draft, {objectAt(dungeon, key).value()},
                        hall.origin() + Point{isInLeft ? 25 : 5, 4} - key);
            draft.paint(patchOver({hall.x + 16, hall.y, 1, hall.height}, Tile::Wall));
        });
        QCOMPARE(violationsOf(split), "unwinnable");
    }

    void aSideOnGamesTilesAreNotJudged() {
        Recipe recipe = ofPrefabs(randomTree(6, 1), sourceOf(usualRooms()), 1, 2);
        recipe.isWalkable = false;
        const Dungeon dungeon = generateDungeon(recipe, 1);
        const Dungeon walled =
            reopened(withTiles(dungeon, doorTiles(dungeon.layout().doors[0], oneTile), Tile::Wall));
        QCOMPARE(violationsOf(walled), "");
        QVERIFY(!walled.exitPath.isOnFoot && walled.exitPath.doors == std::ssize(dungeon.criticalPath()));
    }

    void changingATemplateChangesOnlyItsRooms() {
        const Recipe castle = builtInRecipe();
        for (const auto& entry : libraryOf(castle.own).templates) {
            Recipe changed = castle;
            std::vector<Spot>& spots = (changed.own.templates[entry.first] = entry.second).spots;
            spots.insert(spots.begin(), {{{2, 2}, {"bat", "slime", "skeleton"}}, {{3, 2}, {"slime", "bat"}}});
            spots.pop_back();
            const auto others = [&entry](const Dungeon& dungeon) {
                std::vector<MapObject> objects = dungeon.contents.objects;
                std::erase_if(objects, [&](const MapObject& object) {
                    return drawingOf(dungeon.layout(), dungeon.layout().rooms[object.room],
                                     DrawingKind::Template) == entry.first;
                });
                return objects;
            };
            for (Seed seed = 0; seed < 5; ++seed)
                QVERIFY(others(generateDungeon(changed, seed)) == others(generateDungeon(castle, seed)));
        }
    }
};

const SuiteEntry<AsItIsTest> asItIsTest;

} // namespace mortar::test

#include "as_it_is_test.moc"
