#include "libcore/generate/generation.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "tests/support/always_true.h"
#include "tests/support/editing.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

/// Whether the room has a stretch of this size with nothing but floor.
bool hasBareFloor(const Dungeon& dungeon, int room, Size size) {
    const Rect box = dungeon.layout().tilesOf(room);
    bool found = false;
    forEachPoint({box.x, box.y, box.width - size.width, box.height - size.height}, [&](Point corner) {
        const Rect area = Rect::at(corner, size);
        const TileMap tiles = dungeon.contents.tiles.copy(area);
        found = found || (std::ranges::count(tiles.cells(), Tile::Floor) == size.area() &&
                          std::ranges::none_of(dungeon.contents.objects, [&area](const MapObject& object) {
                              return object.box.overlaps(area);
                          }));
    });
    return found;
}

} // namespace

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void everyShapeIsPlayableInEverySize() {
        for (Seed seed = 0; seed < 72; ++seed) {
            Random random(seed, Stream::Art);
            Recipe recipe =
                withFillers(seed % 4 == 0 ? randomFloors(7, 0, seed) : randomRings(20, 2, seed), 0, 3);
            const auto shape = static_cast<RoomShape>(seed % Keywords<RoomShape>::all.size());
            recipe.shapes = {shape};
            recipe.chunk = {random.between(11, 24), random.between(9, 18)};
            recipe.rooms[1].size = Size{random.between(1, 3), random.between(1, 3)};
            recipe.rooms[0].gives = recipe.links.back().gate.lock = {"key"};
            addChasmKind(recipe);
            const Dungeon dungeon = buildDungeon(recipe, seed, 0);
            if (dungeon.attempt.cornering)
                continue;
            QCOMPARE(phrase("%1 %2%3", seed, faultsOf(dungeon), brokenPromise(dungeon)), phrase("%1 ", seed));
            QVERIFY(dungeon.layout().rooms[roomNamed(dungeon, "r1")].shape == shape);
            QVERIFY(std::ranges::equal(reopened(dungeon).layout().rooms, dungeon.layout().rooms, {},
                                       &Room::shape, &Room::shape));
        }
    }

    void noRoomIsBare() {
        for (const std::string& name : Names{"temple", "sprawl", "caverns"}) {
            for (Seed seed = 0; seed < 3; ++seed) {
                const Dungeon dungeon = generateDungeon(builtInRecipe(name), seed);
                for (int room = 0; room < std::ssize(dungeon.layout().rooms); ++room)
                    QVERIFY2(!dungeon.layout().rooms[room].shape || !hasBareFloor(dungeon, room, {18, 12}),
                             qPrintable(phrase("%1 %2 %3", name, seed, room)));
            }
        }
    }

    void aCaveHasFewStraightWalls() {
        const Dungeon dungeon = generateDungeon(builtInRecipe("caverns"), 1);
        const auto isUpperWall = [&dungeon](Point tile) {
            return dungeon.contents.tiles.valueOr(tile, Tile::Empty) == Tile::Wall &&
                   dungeon.contents.isSafe(tile + Point{0, 1});
        };
        int walls = 0;
        int straight = 0;
        forEachPoint(dungeon.contents.tiles.bounds().grown(-1), [&](Point tile) {
            int run = 0;
            while (isUpperWall(tile + Point{run, 0}))
                ++run;
            walls += run > 0 ? 1 : 0;
            straight += run >= 8 ? 1 : 0;
        });
        QVERIFY2(walls > 100 && 5 * straight < walls, qPrintable(phrase("%1 of %2", straight, walls)));
        QVERIFY(2 * std::ranges::count(dungeon.contents.doors, true, &DoorSite::isFrameless) >
                std::ssize(dungeon.layout().doors));
    }
};

const SuiteEntry<ShapesTest> shapesTest;

} // namespace mortar::test

#include "shapes_test.moc"
