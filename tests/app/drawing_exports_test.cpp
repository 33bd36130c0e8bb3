#include "libcore/generate/generation.h"
#include "libcore/io/json/project_loading.h"
#include "tests/app/mortar.h"
#include "tests/support/editing.h"
#include "tests/support/in_game.h"
#include "tests/support/own_rooms.h"
#include "tests/support/prefabs_true.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <QImage>

namespace mortar::test {
namespace {

/// The example with routed corridors. `art` is added to its source.
QString writeRoutedCellars(const Folder& folder, const Json& art) {
    Json recipe = jsonOf(readFile(copyExample(folder), 1), "cellars");
    recipe["corridors"] = {{"length", {3, 30}}};
    for (const char* key : {"doors", "pictures"})
        recipe["sources"][0].erase(key);
    recipe["sources"][0].update(art);
    return folder.write("cellars/routed.json", toBytes(printJson(recipe)));
}

Json doorArtOfTiles() {
    return jsonOf(
        R"({"doors": [{"state": "open", "sides": ["top"], "tiles": 3}, {"state": "unused", "tiles": 4}, {"state": "locked", "tiles": 5}], "pictures": {"key": 6, "exit": 7}})",
        "art");
}

std::vector<const mortar_object*> objectsInGame(const GameDungeon& game, std::string_view type) {
    std::vector<const mortar_object*> found;
    for (int index = 0; index < mortar_info_of(game.get())->object_count; ++index)
        if (const mortar_object* object = mortar_object_at(game.get(), index); object->type == type)
            found.push_back(object);
    return found;
}

int doorSpritesIn(const GameDungeon& game) {
    int count = 0;
    for (int index = 0; index < mortar_info_of(game.get())->door_count; ++index)
        count += mortar_door_at(game.get(), index)->sprite != nullptr ? 1 : 0;
    return count;
}

class DrawingExportsTest : public QObject {
    Q_OBJECT

private slots:
    void pickedArtIsInEveryFormatAndNeedsNoSourceLater() {
        const Folder folder;
        writeRoutedCellars(folder, doorArtOfTiles());
        const QString outputs = " -o a.tmx -o a.ldtk -o a.png";
        const Run run =
            runMortar(folder, "generate --seed 3 -o a.json --recipe cellars/routed.json" + outputs);
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        for (const char* type : {"open door", "unused door", "locked door"})
            VERIFY_CONTAINS(QString(folder.read("a.tmx")), type);
        VERIFY_CONTAINS(QString(folder.read("a.ldtk")), "Locked_door");
        for (const Json& room : jsonOf(folder.read("a.json"), "a.json")["rooms"])
            QCOMPARE(room.contains("cells"), room["kind"] == "corridor");

        const QImage picture = visibleIn(folder / "a.png");
        QVERIFY(QDir(folder / "cellars").removeRecursively());
        QCOMPARE(runMortar(folder, "export a.json -o b.png").status, 0);
        QVERIFY(visibleIn(folder / "b.png") == picture);

        writeRoutedCellars(folder, Json::object());
        runMortar(folder, "generate --seed 3 --recipe cellars/routed.json -o c.tmx -o c.png");
        QVERIFY(!folder.read("c.tmx").contains("locked door"));
        QVERIFY(visibleIn(folder / "c.png").size() == picture.size() &&
                visibleIn(folder / "c.png") != picture);
    }

    void aGameSeesEveryKeyAndLock() {
        for (const bool isPicked : {false, true}) {
            const Folder folder;
            const Project project =
                loadProject(writeRoutedCellars(folder, isPicked ? doorArtOfTiles() : Json::object())).project;
            const OpenedPack pack = openPack(packOf(project));
            const GameDungeon game = generateIn(pack, 5);
            const Dungeon dungeon = generateDungeon(project.recipe, 5);
            const TileMap tiles = dungeon.contents.tiles.copy(dungeon.contents.tiles.bounds());
            QVERIFY(std::ranges::equal(tiles.cells(),
                                       std::span(mortar_floor_of(game.get(), 0)->map, tiles.cells().size()),
                                       {}, [](Tile tile) { return static_cast<int>(tile); }));

            const mortar_tile* key = objectsInGame(game, "key").at(0)->sprite;
            const mortar_tile* exit = objectsInGame(game, "exit").at(0)->sprite;
            QVERIFY(key != nullptr && exit != nullptr);
            QCOMPARE(key->sheet == 0 && key->source.x == 6 * 24 && exit->source.x == 7 * 24, isPicked);
            QCOMPARE(doorSpritesIn(game), isPicked ? 0 : 1);
            QCOMPARE(objectsInGame(game, "locked door").empty(), !isPicked);
        }
    }

    void aLayerOfDoorsShowsOnlyAtSocketsInItsState() {
        const Folder folder;
        folder.write("tiles.png", testSheet());
        const QString bars =
            R"(<layer id="2" name="bars" width="3" height="3"><data encoding="csv">0,3,0,3,0,3,0,3,0</data></layer>)";
        folder.write("room.tmx", tmxOf("#.#/.../#.#", bars));
        folder.write(
            "r.json",
            R"({"format": "mortar-recipe", "version": 3, "unused_sockets": "seal", "rooms": [{"name": "a"}, {"name": "b"}], "links": [{"from": "a", "to": "b"}],
            "sources": [{"path": "room.tmx", "sockets": "doorways", "solid": {"layer": "walls"}, "doors": [{"state": "unused", "layer": "bars"}]}]})");
        const Dungeon dungeon = generateDungeon(loadProject(folder / "r.json").project.recipe, 1);
        const Map& map = *dungeon.ownArt;
        int shown = 0;
        for (int room = 0; room < 2; ++room) {
            map.forEachTile(positionOf(map.kit.layers, "bars", &MapLayer::name), room,
                            [&](const PlacedTile& placed) {
                                ++shown;
                                QVERIFY(!dungeon.contents.isSafe(map.rooms[room].box.origin() +
                                                                 map.kit.tileOf(placed.anchor)));
                            });
        }
        QCOMPARE(shown, 6);
        QVERIFY(reopened(dungeon).recipe.sources[0].read->sockets == dungeon.recipe.sources[0].read->sockets);
    }

    void aLockThatItsLayerDoesNotShowGetsMortarsPicture() {
        const Folder folder;
        folder.write("tiles.png", testSheet());
        folder.write(
            "a.tmx",
            tmxOf(
                "#.#/.../#.#",
                R"(<layer id="2" name="bars" width="3" height="3"><data encoding="csv">0,3,0,3,0,3,0,3,0</data></layer>)"));
        folder.write("b.tmx", tmxOf("#.#/.../#.#"));
        folder.write(
            "r.json",
            R"({"format": "mortar-recipe", "version": 3, "rooms": [{"name": "in", "pool": "a"}, {"name": "x", "pool": "a"}, {"name": "z", "pool": "a", "gives": "k"}, {"name": "y", "pool": "b"}],
            "links": [{"from": "in", "to": "z"}, {"from": "in", "to": "x", "lock": "k"}, {"from": "in", "to": "y", "lock": "k"}],
            "sources": [{"path": ".", "sockets": "gaps", "solid": {"layer": "walls"}, "doors": [{"state": "locked", "layer": "bars"}]}]})");
        const OpenedPack pack = openPack(packOf(loadProject(folder / "r.json").project));
        QCOMPARE(doorSpritesIn(generateIn(pack, 1)), 1);
    }

    void artThatTheSourceLacksIsNamed() {
        const Folder folder;
        for (const auto& [art, words] :
             {std::pair(R"({"doors": [{"state": "open", "layer": "gates"}]})", "gates"),
              std::pair(R"({"pictures": {"key": 9000}})", "9000"),
              std::pair(R"({"doors": [{"state": "open", "layer": "walls"}]})", "has the walls"),
              std::pair(R"({"doors": [{"state": "open", "kind": "pipe", "tiles": 1}]})",
                        "which no socket has"),
              std::pair(R"({"doors": [{"state": "open"}]})", "one of tiles, layer and object")}) {
            writeRoutedCellars(folder, jsonOf(art, "art"));
            const Run run = runMortar(folder, "generate --recipe cellars/routed.json");
            QVERIFY(run.status != 0);
            VERIFY_CONTAINS(run.errors, words);
        }
        writeRoutedCellars(folder, {{"pictures", {{"kye", 1}}}});
        VERIFY_CONTAINS(runMortar(folder, "check cellars/routed.json").errors, "no such object");
    }

    void aDungeonOfFormat2KeepsItsSeals() {
        const Dungeon old = *loadProject(fixture("dungeon-version-2.json")).project.pins.at(0).dungeon;
        QVERIFY(reopened(old).recipe.sources[0].read->isOfFormat2);
        const Folder folder;
        QVERIFY(!reopened(generateDungeon(loadProject(copyExample(folder)).project.recipe, 1))
                     .recipe.sources[0]
                     .read->isOfFormat2);
    }

    void aStoredDungeonWithCorridorsOpens() {
        const Dungeon dungeon =
            *loadProject(fixture("dungeon-version-3-corridors.json")).project.pins.at(0).dungeon;
        QCOMPARE(std::ranges::count(dungeon.layout().rooms, "corridor", &Room::kind), 2);
        QCOMPARE(dungeon.recipe.sources[0].settings.doors.size(), 1U);
        QCOMPARE(faultsOf(dungeon) + flawOfPrefabs(dungeon), "");
    }
};

const SuiteEntry<DrawingExportsTest> drawingExportsTest;

} // namespace
} // namespace mortar::test

#include "drawing_exports_test.moc"
