#include "libcore/generate/generation.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "tests/app/mortar.h"
#include "tests/support/always_true.h"
#include "tests/support/editing.h"
#include "tests/support/in_game.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <QImage>

namespace mortar::test {
namespace {

/// The example's own rooms, with every second link as stairs down.
QString writeDeepCellars(const Folder& folder) {
    Json recipe = jsonOf(readFile(copyExample(folder), 1), "cellars");
    recipe.erase("rules");
    recipe.erase("quotas");
    const Recipe tower = ofPrefabs(
        towerOf(3, 2), loadProject(folder / "cellars/cellars.json").project.recipe.sources[0], 1, 3);
    recipe["rooms"] = recipeJson(tower)["rooms"];
    recipe["links"] = recipeJson(tower)["links"];
    return folder.write("cellars/deep.json", toBytes(printJson(recipe)));
}

} // namespace

class FloorExportsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatHasEveryFloor_data() {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<int>("lowest");
        QTest::newRow("chunks") << "undercroft" << -2;
        QTest::newRow("prefabs") << "cellars/deep.json" << 0;
    }

    void everyFormatHasEveryFloor() {
        const QFETCH(QString, recipe);
        const QFETCH(int, lowest);
        const Folder folder;
        writeDeepCellars(folder);
        const QString outputs = " -o a.tmx -o a.ldtk -o a.pdf -o a.dot -o {floor}.png";
        const Run run = runMortar(folder, "generate --seed 3 -o a.json --recipe " + recipe + outputs);
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        const Json dungeon = jsonOf(folder.read("a.json"), "a.json");
        const Json ldtk = jsonOf(folder.read("a.ldtk"), "a.ldtk");
        for (std::size_t room = 0; room < dungeon["rooms"].size(); ++room)
            QVERIFY(ldtk["levels"][room]["worldDepth"] == dungeon["rooms"][room]["floor"]);
        QCOMPARE(folder.read("a.pdf").count("/Type /Page\n"), 3);
        QCOMPARE(folder.read("a.dot").count("subgraph "), 3);
        for (int floor = lowest; floor < lowest + 3; ++floor) {
            QVERIFY(folder.read(phrase("a_%1.tmx", floor)).contains("\"stairs\""));
            QCOMPARE(QImage(folder / phrase("%1.png", floor)).height(),
                     sizeOf(dungeon["map"]) * dungeon["tile_size"].get<int>());
        }
        const auto written = folder.contents();
        QCOMPARE(runMortar(folder, "export a.json" + outputs).status, 0);
        QVERIFY(folder.contents() == written);
        VERIFY_CONTAINS(runMortar(folder, "export a.json -o {floor}.ldtk").errors, "{floor}");
    }

    void aGameGetsEveryFloorOrAnError() {
        const Folder folder;
        for (const Recipe& recipe :
             {builtInRecipe("undercroft"), loadProject(writeDeepCellars(folder)).project.recipe}) {
            const QByteArray bytes = packOf({recipe});
            char* error = nullptr;
            QVERIFY(!openPack(bytes, &error));
            VERIFY_CONTAINS(takeError(error), "mortar_open_with_floors");
            const OpenedPack pack(mortar_open_with_floors(bytes.constData(), bytes.size(), nullptr),
                                  mortar_close);
            const GameDungeon game = generateIn(pack, 5);
            const mortar_info& info = *mortar_info_of(game.get());
            const Dungeon dungeon = generateDungeon(recipe, 5);
            QCOMPARE(info.floor_count, 3);
            QCOMPARE(mortar_floor_of(game.get(), info.lowest_floor - 1), nullptr);
            QCOMPARE(mortar_floor_layer_at(game.get(), info.lowest_floor + 3, 0), nullptr);
            for (int floor = info.lowest_floor; floor < info.lowest_floor + 3; ++floor) {
                const TileMap tiles = dungeon.contents.tiles.copy(dungeon.contents.areaOf(floor));
                QVERIFY(std::ranges::equal(
                    tiles.cells(), std::span(mortar_floor_of(game.get(), floor)->map, tiles.cells().size()),
                    {}, [](Tile tile) { return static_cast<int>(tile); }));
                const mortar_layer& layer = *mortar_floor_layer_at(game.get(), floor, 0);
                QVERIFY(layer.tile_count > 0);
                for (const mortar_tile& tile : std::span(layer.tiles, layer.tile_count))
                    QCOMPARE(mortar_room_at(game.get(), tile.room)->floor, floor);
            }
            std::ptrdiff_t ends = 0;
            for (int index = 0; index < info.object_count; ++index) {
                const mortar_object& object = *mortar_object_at(game.get(), index);
                const mortar_door* stairs = mortar_door_at(game.get(), object.door);
                ends += stairs != nullptr && stairs->side >= MORTAR_UP && stairs->box.x == object.box.x &&
                                stairs->box.y == object.box.y
                            ? 1
                            : 0;
            }
            QCOMPARE(ends, 2 * std::ranges::count_if(dungeon.layout().doors, &Door::isStairs));
        }
    }

    void checkWritesARecipeWithAnUnderpass() {
        const Folder folder;
        std::vector<Link> links;
        for (int link = 0; link < 9; ++link)
            links.push_back({link / 3, 3 + link % 3, 0, 6});
        folder.write("crossed.json", toBytes(printRecipe(graphRecipe(6, links))));
        VERIFY_CONTAINS(runMortar(folder, "check crossed.json").errors, "underpass");
        QCOMPARE(runMortar(folder, "check crossed.json --underpass cured.json").status, 0);
        QCOMPARE(runMortar(folder, "generate --recipe cured.json --seed 1").status, 0);
        VERIFY_CONTAINS(runMortar(folder, "check cured.json --underpass again.json").errors, "no link needs");
    }

    void aFileThatContradictsItselfIsRefused() {
        const Folder folder;
        const auto errorsAfter = [&folder](const char* type, const Json& change) {
            Json dungeon = jsonOf(readFile(fixture("dungeon-version-3-floors.json"), 1), "fixture");
            std::ranges::find(dungeon["objects"], type, [](const Json& object) {
                return object["type"].get<std::string>();
            })->update(change);
            dungeon["rooms"][1]["x"] = change.contains("floor") ? 1 : 0;
            dungeon["rooms"][1]["chunks"][0]["x"] = dungeon["rooms"][1]["x"];
            folder.write("d.json", toBytes(printJson(dungeon)));
            return runMortar(folder, "judge d.json").errors;
        };
        VERIFY_CONTAINS(errorsAfter("key", {{"floor", -1}}), "floor -1 has no room at this place");
        VERIFY_CONTAINS(errorsAfter("stairs", {{"x", 1}}), "Move the door and both of its ends");
    }

    void aStoredDungeonWithFloorsOpens() {
        const Dungeon dungeon =
            *loadProject(fixture("dungeon-version-3-floors.json")).project.pins.at(0).dungeon;
        QCOMPARE(dungeon.recipe.floors.at(-1).name, "Cellar");
        QCOMPARE(dungeon.layout().floors.count(), 2);
        QCOMPARE(faultsOf(dungeon) + brokenPromise(dungeon), "");
    }
};

const SuiteEntry<FloorExportsTest> floorExportsTest;

} // namespace mortar::test

#include "floor_exports_test.moc"
