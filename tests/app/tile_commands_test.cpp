#include "libcore/art/sheet_edits.h"
#include "libcore/io/png/png.h"
#include "libcore/io/tiled/tileset_file.h"
#include "tests/app/mortar.h"
#include "tests/support/suite.h"

namespace mortar::test {

class TileCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aSetWrittenInOneLayoutReadsTheSameFromIt() {
        const Folder folder;
        QCOMPARE(runMortar(folder, "tileset --set ruin --seed 4 --wall-variants 1 -o ruin.tsx").status, 0);
        const TileImages walls = autotilesOf(loadTileset(folder / "ruin.tsx").sheet, "wall").at(0).tiles;
        for (const QString layout : {"blob", "godot", "gamemaker"}) {
            QCOMPARE(
                runMortar(folder, "tileset --tileset ruin.tsx -o laid.png --write-layout " + layout).status,
                0);
            QCOMPARE(
                runMortar(folder, "autotile laid.png --tile-size 16 -o cut.tsx --layout " + layout).status,
                0);
            QVERIFY(autotilesOf(loadTileset(folder / "cut.tsx").sheet, "wall").at(0).tiles == walls);
        }
    }

    void noFlagIsDroppedInSilenceAndNoSheetIsCutDownToItsWalls() {
        const Folder folder;
        VERIFY_CONTAINS(runMortar(folder, "tileset --tileset keep --moss 9 -o a.png -o b.tsx").errors,
                        "--moss has no effect");
        const auto before = folder.contents();
        QCOMPARE(folder.names(), (QStringList{"a.png", "a.tsx", "b.png", "b.tsx"}));
        QCOMPARE(runMortar(folder, "tileset --tileset a.tsx --write-layout godot -o a.png").status, 2);
        QCOMPARE(runMortar(folder, "pack castle -o a.pack -o b.pack").status, 2);
        QVERIFY(folder.contents() == before);
    }

    void weightsBecomeProbabilities() {
        const Folder folder;
        folder.write("in.png", encodePng(Image{Grid<Pixel>({48, 24}, 0xff808080)}));
        QCOMPARE(runMortar(
                     folder,
                     "autotile in.png --tile-size 8 --layout 3x3 --at 0,0 --at 3,0 --weights 1,0.25 -o a.tsx")
                     .status,
                 0);
        QCOMPARE(folder.read("a.tsx").count("probability=\"0.25\""), Blob::count);
        QCOMPARE(std::ssize(loadTileset(folder / "a.tsx").sheet.weights), Blob::count);
        VERIFY_CONTAINS(
            runMortar(folder, "autotile in.png --tile-size 8 --layout 13 --at 2,0 -o b.tsx").errors,
            "has only 6x3 tiles");
    }

    void theStoneworkThatIsPrintedMakesTheSameSet() {
        const Folder folder;
        folder.write(
            "set.json",
            runMortar(folder, "tileset --set castle --tile-size 24 --moss 40 --face 9 -o a.png --json")
                .output);
        QCOMPARE(runMortar(folder, "tileset --set set.json --tile-size 24 --palette granite -o b.png").status,
                 0);
        QCOMPARE(folder.read("a.png"), folder.read("b.png"));
    }
};

const SuiteEntry<TileCommandsTest> tileCommandsTest;

} // namespace mortar::test

#include "tile_commands_test.moc"
