#include "libcore/art/looks.h"
#include "libcore/edit/objects.h"
#include "libcore/edit/reroll.h"
#include "libcore/edit/room_edits.h"
#include "libcore/generate/dungeon_map.h"
#include "libcore/generate/generation.h"
#include "libcore/serialize/project.h"
#include "tests/support/always_true.h"
#include "tests/support/editing.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

Recipe cappedPrefabs() {
    Recipe recipe = ofPrefabs(randomRings(20, 2, 2), sourceOf(usualRooms(), {.mirror = true}), 1, 5);
    recipe.unusedSockets = UnusedSockets::Cap;
    recipe.capPool = {"cap"};
    return recipe;
}

std::vector<Recipe> editedRecipes() {
    return {builtInRecipe(), builtInRecipe("shrine"),
            ofPrefabs(randomTree(9, 1), sourceOf(usualRooms(), {.rotate = true}), 0, 3), cappedPrefabs()};
}

void editAtRandom(const Dungeon& dungeon, Draft& draft, Random& random) {
    const int room = random.below(static_cast<int>(draft.rooms.size()));
    const Point tile = dungeon.layout().tilesOf(room).centre();
    const std::vector<FoundObject> objects = objectsIn(dungeon, room);
    const int kind = random.below(9);
    if (kind == 0)
        moveRooms(draft, withCaps(draft.layout, {room}), {random.between(-3, 3), random.between(-3, 3)});
    if (kind == 1)
        draft.paint(patchOver(cellAt(tile).grown(random.below(9)), random.coin() ? Tile::Wall : Tile::Floor));
    if (kind == 2)
        addObject(draft, random.coin() ? "player" : "key", "k", tile);
    if (kind == 3 && !objects.empty())
        moveObjects(draft, {random.pick(objects).ref}, {random.between(-20, 20), random.between(-20, 20)});
    if (kind == 4 && !objects.empty())
        removeObjects(draft, {random.pick(objects).ref});
    if (const std::vector<Alternative> others =
            draft.layout.maker->alternativesFor(draft.recipe, draft.layout, room);
        kind == 5 && !others.empty())
        swapRoom(draft, room, random.pick(others), random);
    if (const int door = random.below(static_cast<int>(draft.layout.doors.size()));
        kind == 6 && !draft.layout.doors.empty())
        draft.layout.doors[door] = doorNear(draft.layout, door, tile);
    if (kind == 7)
        draft.rooms[room].isLocked = true;
    if (kind == 8 && !objects.empty() && objects.back().entity.type != playerType &&
        objects.back().entity.type != exitType)
        duplicateObjects(draft, dungeon, {objects.back().ref});
}

} // namespace

class DraftTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsAreStoredWholeAndCanBeExported() {
        for (const Recipe& recipe : editedRecipes()) {
            for (Seed seed = 0; seed < 6; ++seed) {
                Random random(seed, Stream::Art);
                Dungeon dungeon = generateDungeon(recipe, seed);
                for (int step = 0; step < 25; ++step) {
                    dungeon = edited(dungeon, [&](Draft& draft) { editAtRandom(dungeon, draft, random); });
                    const Dungeon stored = reopened(dungeon);
                    QCOMPARE(violationsOf(stored), violationsOf(dungeon));
                    QVERIFY(stored.contents.tiles == dungeon.contents.tiles &&
                            stored.contents.objects == dungeon.contents.objects);
                    QVERIFY(stored.edits.lockedRooms == dungeon.edits.lockedRooms &&
                            stored.edits.coveredRooms == dungeon.edits.coveredRooms);
                    QCOMPARE(stored.layout().looseDoors.size(), dungeon.layout().looseDoors.size());
                }
                QCOMPARE(mapOf(dungeon, chooseLook(recipe, seed, {}, {})).rooms.size(),
                         dungeon.layout().rooms.size());
                const Rerolled mended = reroll(Draft(dungeon), {}, seed);
                QCOMPARE(faultsOf(mended.dungeon.value()), "");
            }
        }
    }

    void aRoomThatWasCoveredComesBackWhole() {
        const Dungeon castle = generateDungeon(builtInRecipe(), 42);
        const int shop = roomNamed(castle, "shop");
        const Point by = castle.layout().rooms[roomNamed(castle, "loop")].box.centre() -
                         castle.layout().rooms[shop].box.origin();
        const Dungeon covered = reopened(edited(castle, [&](Draft& draft) { moveRooms(draft, {shop}, by); }));
        QCOMPARE(violationsOf(covered), "overlap links unreachable");
        const Dungeon back = edited(covered, [&](Draft& draft) { moveRooms(draft, {shop}, -by); });
        QCOMPARE(violationsOf(back), "");
        const Rect loop = castle.layout().rooms[roomNamed(castle, "loop")].box.scaled(castle.recipe.chunk);
        QVERIFY(back.contents.tiles.copy(loop) == castle.contents.tiles.copy(loop));
    }

    void aShortcutOutOfABranchIsNoWayIntoIt() {
        const Dungeon shrine = generateDungeon(builtInRecipe("shrine"), 1);
        const RoomSet branch = branchOf(shrine.layout(), roomNamed(shrine, "gallery"));
        QVERIFY(branch.contains(roomNamed(shrine, "reliquary")) &&
                !branch.contains(roomNamed(shrine, "hall")));
    }

    void aBranchIsSoundAtEachOfItsBerths() {
        int snapOffsets = 0;
        for (const Recipe& recipe : editedRecipes()) {
            const Dungeon dungeon = generateDungeon(recipe, 3);
            for (int room = 1; room < std::ssize(dungeon.layout().rooms); ++room) {
                const RoomSet branch = withCaps(dungeon.layout(), branchOf(dungeon.layout(), room));
                const std::vector<Point> all = snapOffsetsOf(dungeon.layout(), branch);
                QCOMPARE(std::count(all.begin(), all.end(), Point()), 1);
                for (const Point by : all) {
                    const Dungeon moved =
                        edited(dungeon, [&](Draft& draft) { moveRooms(draft, branch, by); });
                    QVERIFY2(moved.attempt.verdict.flaws.empty(), qPrintable(faultsOf(moved)));
                    snapOffsets += by == Point() ? 0 : 1;
                }
            }
        }
        QVERIFY(snapOffsets > 20);
    }

    void aDoorCanBeWalkedThroughWhereverItIsSlid() {
        for (const Recipe& recipe :
             {builtInRecipe(), ofPrefabs(randomTree(6, 1), sourceOf(usualRooms()), 0, 0)}) {
            const Dungeon dungeon = generateDungeon(recipe, 5);
            std::size_t places = 0;
            for (int door = 0; door < std::ssize(dungeon.layout().doors); ++door) {
                for (const Door& place : placesOfDoor(dungeon.layout(), door)) {
                    const Dungeon slid =
                        edited(dungeon, [&](Draft& draft) { draft.layout.doors[door] = place; });
                    QCOMPARE(violationsOf(slid), "");
                    QCOMPARE(recipe.sources.empty() ? brokenPromise(slid) : flawOfTrail(slid), "");
                    ++places;
                }
            }
            QVERIFY(places > 2 * dungeon.layout().doors.size());
        }
    }

    void everyAlternativeFits() {
        for (const Recipe& recipe : editedRecipes()) {
            const Dungeon dungeon = generateDungeon(recipe, 2);
            std::size_t tried = 0;
            for (int room = 0; room < std::ssize(dungeon.layout().rooms); ++room) {
                for (const Alternative& other :
                     dungeon.layout().maker->alternativesFor(dungeon.recipe, dungeon.layout(), room)) {
                    int id = none;
                    const Dungeon swapped = reopened(edited(dungeon, [&](Draft& draft) {
                        id = swapRoom(draft, room, other, Random(1, Stream::Art));
                    }));
                    QCOMPARE(faultsOf(swapped), "");
                    const Room& now = swapped.layout().rooms[id];
                    QCOMPARE(drawingOf(swapped.layout(), now, DrawingKind::Prefab) +
                                 drawingOf(swapped.layout(), now, DrawingKind::Pattern) +
                                 drawingOf(swapped.layout(), now, DrawingKind::Template),
                             other.name);
                    ++tried;
                }
            }
            QVERIFY(tried > dungeon.layout().rooms.size());
        }
    }

    void aPaintedPrefabTakesItsOwnWallArt() {
        const Dungeon dungeon = generateDungeon(ofPrefabs(randomTree(3, 1), sourceOf(usualRooms()), 1, 1), 1);
        const Dungeon painted = reopened(edited(dungeon, [](Draft& draft) {
            draft.paint({{draft.originOf(0) + Point{1, 1}, Tile::Wall}});
        }));
        const auto wallsIn = [](const Dungeon& some) {
            const std::vector<PlacedTile>& tiles = some.ownArt->rooms[0].drawn->layers[1].tiles;
            return std::count_if(tiles.begin(), tiles.end(),
                                 [](const PlacedTile& placed) { return placed.tile == 1; });
        };
        QCOMPARE(wallsIn(painted), wallsIn(dungeon) + 1);
        QCOMPARE((painted.ownArt->rooms[0].drawn->layers[0].values[{1, 1}]), 1);
    }

    void toolsPaintWhatTheyAreDraggedOver() {
        TileMap tiles({6, 5}, Tile::Floor);
        tiles.fill({3, 0, 1, 5}, Tile::Wall);
        const auto after = [&tiles](TileTool tool, std::optional<Rect> selection = {}) {
            TileStroke stroke(tool, Tile::Water, {0, 0}, selection);
            stroke.dragTo({2, 0});
            stroke.dragTo({2, 2});
            TileMap result = tiles;
            for (const PaintedTile& painted : stroke.patchOf(tiles, tiles.bounds()))
                result[painted.at] = painted.tile;
            return result;
        };
        for (const auto& [tool, count] : std::map<TileTool, int>{{TileTool::Pencil, 5},
                                                                 {TileTool::Line, 3},
                                                                 {TileTool::Rectangle, 8},
                                                                 {TileTool::Bucket, 15},
                                                                 {TileTool::Move, 0}}) {
            const TileMap result = after(tool);
            QCOMPARE(std::count(result.cells().begin(), result.cells().end(), Tile::Water), count);
        }
        const TileMap moved = after(TileTool::Move, Rect{0, 0, 4, 1});
        QVERIFY((moved[{3, 0}] == Tile::Floor && moved[{5, 2}] == Tile::Wall));
    }
};

const SuiteEntry<DraftTest> draftTest;

} // namespace mortar::test

#include "draft_test.moc"
