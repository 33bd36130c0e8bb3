#include "libcore/generate/generation.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/recipe/recipe.h"
#include "libcore/rooms/nearest_place.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "tests/support/editing.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

/// The first object that lies where it must not; otherwise empty.
QString misplacedObject(const Dungeon& dungeon) {
    const LevelContents& map = dungeon.contents;
    Grid<std::uint8_t> open(map.tiles.size());
    flood(dungeon.objectOf(playerType)->box.origin(), [&](Point tile) {
        return map.kindAt(tile).terrain != Terrain::Solid && std::exchange(open[tile], 1) == 0;
    });
    for (const MapObject& object : map.objects) {
        const ObjectType* type = dungeon.layout().maker->objectType(object.type);
        const bool swims = type != nullptr && type->swims;
        bool fits = true;
        forEachPoint(object.box, [&](Point tile) {
            const Tile ground = map.tiles[tile];
            fits = fits && std::exchange(open[tile], 0) != 0 && !isDoor(ground) &&
                   (swims ? ground == Tile::Water : map.isSafe(tile));
        });
        if (!fits)
            return phrase("seed %1: %2 at %3, %4", dungeon.attempt.seed, object.type, object.box.x,
                          object.box.y);
    }
    return {};
}

/// Rooms of pillars, water and spikes, whose spots draw objects of every kind from a table.
Recipe clutteredRooms(Seed seed) {
    Random random(seed, Stream::Art);
    Recipe recipe = chainOf(3);
    recipe.own.objectTypes = {{"chest", {{2, 2}, true}},
                              {"ogre", {{3, 2}}},
                              {"whale", {{2, 2}, false, true}},
                              {"pearl", {{1, 1}, false, true}}};
    for (const char* type : {"chest", "ogre", "whale", "pearl", "fire-fish", "bat", "heart"})
        recipe.spawnTables["any"].entries.push_back({type});
    recipe.spawnTables["any"].entries[random.below(7)].count.min = 1;
    for (RoomSpec& room : recipe.rooms) {
        Template& drawing = recipe.own.templates[room.templateName = room.name];
        drawing.tiles = TileMap(recipe.chunk, Tile::Wall);
        const std::array grounds{Tile::Floor, Tile::Water, Tile::Pillar, Tile::Spikes,
                                 std::array{Tile::Floor, Tile::Water, Tile::Wall}[random.below(3)]};
        forEachPoint(drawing.tiles.bounds().grown(-1), [&](Point tile) {
            drawing.tiles[tile] = grounds[std::min(4, random.below(8))];
            if (random.chance(0.15))
                drawing.spots.push_back({.at = tile, .table = "any"});
        });
        room.size = Size{1, 1};
    }
    return recipe;
}

/// A start and an exit of one prefab, with markers for the table "spawn" at some tiles.
Recipe markedRooms(const Folder& folder, const QString& rows, const std::vector<Point>& markers) {
    QString objects;
    for (const Point marker : markers)
        objects += phrase(R"(<object type="spawn" x="%1" y="%2" width="8" height="8"/>)", 8 * marker.x,
                          8 * marker.y);
    folder.write("tiles.png", testSheet());
    folder.write("x.tmx", tmxOf(rows, R"(<objectgroup id="2" name="things">)" + objects + "</objectgroup>"));
    return loadProject(folder.write("r.json", R"({"format": "mortar-recipe", "version": 2,
        "sources": [{"path": "x.tmx", "sockets": "gaps", "solid": {"layer": "walls"}}],
        "rooms": [{"name": "a"}, {"name": "z"}], "links": [{"from": "a", "to": "z"}],
        "object_types": {"thing": {"size": [2, 2]}}, "spawn_tables": {"spawn": {"entries": [{"type": "thing"}]}}})"))
        .project.recipe;
}

std::ptrdiff_t countOfType(const Dungeon& dungeon, std::string_view type) {
    return std::count_if(dungeon.contents.objects.begin(), dungeon.contents.objects.end(),
                         [type](const MapObject& object) { return object.type == type; });
}

} // namespace

class ObjectPlacesTest : public QObject {
    Q_OBJECT

private slots:
    void aFillerAtTheStartHasNoEnemies() {
        const Recipe recipe =
            recipeOf(R"("rooms": [{"name": "a"}, {"name": "b"}], "links": [{"from": "a", "to": "b"}])");
        std::set<std::string> atTheStart;
        std::set<std::string> beyond;
        for (Seed seed = 0; seed < 20; ++seed) {
            const Dungeon dungeon = generateDungeon(recipe, seed);
            for (const MapObject& object : dungeon.contents.objects)
                (object.room == 0 ? atTheStart : beyond).insert(object.type);
        }
        QCOMPARE(atTheStart, std::set<std::string>{"player"});
        QVERIFY(beyond.contains("skeleton"));
    }

    void theNearestPlaceIsThatOfAFullScan() {
        for (Seed seed = 0; seed < 200; ++seed) {
            Random random(seed, Stream::Art);
            Grid<std::uint8_t> isFree({9, 7});
            forEachPoint(isFree.bounds(), [&](Point tile) { isFree[tile] = random.chance(0.2) ? 1 : 0; });
            NearestPlace places;
            for (int round = 0; round < 25; ++round) {
                const int x = random.below(9);
                const Point wanted{x, random.below(7)};
                const auto distanceOf = [wanted](Point tile) {
                    return std::hypot(tile.x - wanted.x, tile.y - wanted.y);
                };
                const Point nowhere{99, 99};
                Point slow = nowhere;
                forEachPoint(isFree.bounds(), [&](Point tile) {
                    if (isFree[tile] != 0 && distanceOf(tile) < distanceOf(slow) - 1e-9)
                        slow = tile;
                });
                QVERIFY(
                    places.find(isFree.size(), wanted, [&isFree](Point tile) { return isFree[tile] != 0; })
                        .value_or(nowhere) == slow);
                isFree.fill(cellAt(slow), 0);
            }
        }
    }

    void aRoomWithoutGroundIsScannedOnce() {
        NearestPlace places;
        int asked = 0;
        for (int spot = 0; spot < 500; ++spot)
            QVERIFY(
                !places.find({100, 100}, {spot % 100, spot / 100}, [&asked](Point) { return ++asked < 0; }));
        QCOMPARE(asked, 100 * 100 + 500);
    }

    void inChunkRoomsEachObjectHasGroundOfItsOwn() {
        for (const char* name : {"castle", "temple", "shrine"})
            for (Seed seed = 0; seed < 40; ++seed)
                QCOMPARE(misplacedObject(generateDungeon(builtInRecipe(name), seed)), "");
        std::map<std::string, std::ptrdiff_t> placed;
        for (Seed seed = 0; seed < 200; ++seed) {
            const Dungeon dungeon = buildDungeon(clutteredRooms(seed), seed, 0);
            QCOMPARE(misplacedObject(dungeon), "");
            QCOMPARE(violationsOf(reopened(dungeon)), violationsOf(dungeon));
            for (const auto& type : dungeon.recipe.own.objectTypes)
                placed[type.first] += countOfType(dungeon, type.first);
        }
        for (const auto& type : placed)
            QVERIFY2(type.second > 50, type.first.c_str());
    }

    void aPrisonerStaysInTheCellThatItWasDrawnIn() {
        Recipe recipe = chainOf(1);
        recipe.rooms[0].size = Size{1, 1};
        Template& drawing = recipe.own.templates[recipe.rooms[0].templateName = "gaol"];
        drawing.tiles = TileMap(recipe.chunk, Tile::Floor);
        drawing.tiles.fill({3, 3, 3, 3}, Tile::Wall);
        drawing.tiles[{4, 4}] = Tile::Floor;
        drawing.spots = {{{4, 4}, {"skeleton"}}};
        QVERIFY(generateDungeon(recipe, 1).objectOf("skeleton")->box == cellAt({4, 4}));
    }

    void aRequiredSpawnGoesWhereItFitsOrRejectsTheAttempt() {
        Recipe recipe = chainOf(3);
        recipe.own.objectTypes["dragon"] = {{8, 8}, true};
        recipe.spawnTables["lair"].entries = {{.type = "dragon", .count = {1, 1}}};
        recipe.own.templates["den"] = {TileMap(recipe.chunk, Tile::Floor), {{.at = {4, 4}, .table = "lair"}}};
        for (RoomSpec& room : recipe.rooms)
            std::tie(room.size, room.templateName) = std::pair(Size{1, 1}, "den");
        VERIFY_CONTAINS(errorOf<JobError>([&recipe] { generateDungeon(recipe, 1, 10); }),
                        "10 missing-object. In attempt 9: The spawn tables ask for at least 1 of dragon");
        recipe.rooms[1].size = Size{2, 2};
        for (Seed seed = 0; seed < 10; ++seed) {
            const Dungeon dungeon = generateDungeon(recipe, seed, 1);
            QCOMPARE(dungeon.objectOf("dragon")->room, roomNamed(dungeon, "r1"));
        }
    }

    void aKeyThatFitsNowhereRejectsTheAttempt() {
        Recipe recipe = chainOf(2);
        recipe.rooms[0].size = Size{1, 1};
        recipe.rooms[0].gives = {"anvil"};
        recipe.own.objectTypes["key"] = {{8, 8}};
        VERIFY_CONTAINS(faultsOf(buildDungeon(recipe, 1, 0)), "r0 has no free floor for the anvil");
    }

    void inPrefabsSpawnsKeepOutOfWallsDoorsNooksAndEachOther() {
        const Folder folder;
        const Recipe recipe =
            markedRooms(folder, "###########/#......#..#/#......#..#/#......####/.........../###########",
                        {{6, 1}, {5, 1}, {0, 4}, {7, 2}, {8, 1}});
        for (Seed seed = 0; seed < 4; ++seed) {
            const Dungeon dungeon = generateDungeon(recipe, seed);
            QCOMPARE(misplacedObject(dungeon), "");
            QVERIFY(countOfType(dungeon, "thing") >= 6 && countOfType(dungeon, "thing") <= 8);
        }
    }

    void theKeyAndTheExitKeepOffThePrefabsOwnObjects() {
        const Folder folder;
        const Recipe recipe = loadProject(copyExample(folder)).project.recipe;
        for (Seed seed = 0; seed < 60; ++seed) {
            const Dungeon dungeon = generateDungeon(recipe, seed);
            QCOMPARE(misplacedObject(dungeon), "");
            for (const MapObject* object : {dungeon.objectOf(keyType), dungeon.objectOf(exitType)})
                forEachObjectOf(recipe, dungeon.layout().rooms[object->room],
                                [object](const MapObject& own, const Rect& tiles, const MapLayer&) {
                                    QVERIFY2(!tiles.overlaps(object->box), own.type.c_str());
                                });
        }
    }
};

const SuiteEntry<ObjectPlacesTest> objectPlacesTest;

} // namespace mortar::test

#include "object_places_test.moc"
