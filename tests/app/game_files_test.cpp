#include "tests/app/exported_pictures.h"
#include "tests/support/in_game.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {

class GameFilesTest : public QObject {
    Q_OBJECT

private slots:

    void tiledDrawsAGamesMapAsItDoesTheExport() {
        const Folder folder;
        copyExample(folder);
        copyExample(folder, "mines");
        folder.write("tiles.png", testSheet());
        folder.write("rooms.ldtk", toBytes(ldtkOf({{"hall", "##.##/#...#/...../#...#/##.##"}}).dump()));
        QCOMPARE(runMortar(folder, "rooms rooms.ldtk -o ldtk.json").status, 0);
        for (const QString recipe :
             {"tutorial", "undercroft", "cellars/cellars.json", "mines/mines.json", "ldtk.json"}) {
            QCOMPARE(runMortar(folder, "pack --all-looks -o game.pack " + recipe).status, 0);
            QCOMPARE(runMortar(folder, "generate --seed 4 -o export{floor}.tmj --recipe " + recipe).status,
                     0);
            const GameDungeon dungeon = generateIn(openWithFloors(folder.read("game.pack")), 4);
            const int floor = mortar_info_of(dungeon.get())->lowest_floor;
            folder.write("game.tmj", mortar_tiled(dungeon.get(), floor));
            QVERIFY(!folder.read("game.tmj").contains("\"source\"") &&
                    mortar_tiled(dungeon.get(), floor - 1) == nullptr);
            const QImage wanted = drawnByTiled(folder, phrase("export%1.tmj", floor));
            QVERIFY(!wanted.isNull());
            QCOMPARE(differingPixels(drawnByTiled(folder, "game.tmj"), wanted), 0);

            folder.write("map.json", mortar_json(dungeon.get()));
            const QString schemas = MORTAR_SOURCE "/docs/schemas/";
            const Run check = runProgram(folder, "/usr/bin/python3",
                                         {"-m", "jsonschema", "--base-uri",
                                          QUrl::fromLocalFile(schemas).toString(QUrl::FullyEncoded), "-i",
                                          "map.json", schemas + "map.schema.json"});
            QVERIFY2(check.status == 0, qUtf8Printable(check.errors.right(600)));
        }
    }

    void mortarsPicturesKeepTheirPlaceWhateverATilesetAligns() {
        const Folder folder;
        folder.write("tiles.png", testSheet());

        folder.write(
            "r.json",
            R"({"format": "mortar-recipe", "version": 3, "rooms": [{"name": "a"}, {"name": "z"}], "links": [{"from": "a", "to": "z"}],
     "sources": [{"path": "hall.tmx", "sockets": "gaps", "solid": {"layer": "walls"}, "pictures": {"exit": 2}}]})");
        const auto drawnWith = [&folder](const QByteArray& attribute) {
            folder.write(
                "hall.tmx",
                tmxOf("##.##/#...#/...../#...#/##.##").replace("tilecount", attribute + " tilecount"));
            runMortar(folder, "generate --recipe r.json --seed 1 -o d.tmx");
            return drawnByTiled(folder, "d.tmx");
        };
        const QImage usual = drawnWith({});
        QVERIFY(folder.read("d.tmx").contains(" gid=") && !usual.isNull());
        QCOMPARE(differingPixels(drawnWith(R"(objectalignment="center")"), usual), 0);
    }

    void paletteAndTileSetMayBeRepeated() {
        const Folder folder;
        QCOMPARE(
            resultOf(folder,
                     "pack tutorial -o a.pack --palette moss --palette ember --tileset crypt --tileset keep")
                ["files"]
                    .size(),
            5U);
        const OpenedPack pack = openPack(folder.read("a.pack"));
        QCOMPARE(QString(mortar_look_at(pack.get(), 0)->tileset) + u' ' +
                     mortar_look_at(pack.get(), 0)->palette,
                 "crypt moss");
    }
};

const SuiteEntry<GameFilesTest> gameFilesTest;

} // namespace mortar::test

#include <QUrl>

#include "game_files_test.moc"
