#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/image_file.h"
#include "libcore/io/look_import.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "tests/app/mortar.h"
#include "tests/support/artists_files.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace mortar::test {
namespace {

/// Changes the JSON of a file, as a designer's script would.
void editJson(const Folder& folder, const QString& name, const std::function<void(Json&)>& edit) {
    Json json = jsonOf(folder.read(name), name);
    edit(json);
    folder.write(name, toBytes(json.dump(1)));
}

} // namespace

/// What commands do to the files that they read.
class InPlaceTest : public QObject {
    Q_OBJECT

private slots:
    void aTilesetKeepsWhatWasAddedInTiled() {
        const Folder folder;
        QCOMPARE(runMortar(folder, "tileset --set ruin --seed 1 -o r.tsx").status, 0);
        const QByteArray animation =
            R"(<tile id="1"><animation><frame tileid="2" duration="9"/></animation></tile>)";
        folder.write("r.tsx", folder.read("r.tsx").replace("<wangsets>", animation + "<wangsets>"));
        for (const char* line : {"tileset --tileset r.tsx --palette ember -o r.tsx",
                                 "tileset --tileset r.tsx --palette glacier -o r.png -o r.tsx",
                                 "tileset --set ruin --seed 2 -o r.tsx"}) {
            const QByteArray image = folder.read("r.png");
            QVERIFY2(runMortar(folder, line).status == 0, line);
            QVERIFY2(folder.read("r.tsx").contains(animation) && folder.read("r.png") != image, line);
        }
    }

    void anArtistsImageIsRecolouredOnlyIfItIsNamed() {
        const Folder folder;
        writeArtistsTileset(folder);
        const auto before = folder.contents();
        QCOMPARE(runMortar(folder, "tileset --tileset art.tsx -o art.tsx").status, 0);
        VERIFY_CONTAINS(runMortar(folder, "tileset --tileset art.tsx --palette ember -o art.tsx").errors,
                        "pictures.png was kept");
        QVERIFY(folder.contents() == before);
        QCOMPARE(runMortar(folder, "tileset --tileset art.tsx --palette ember -o pictures.png").status, 0);
        QVERIFY(loadImage(folder / "pictures.png") != artistsImage());
        QVERIFY(folder.read("pictures.png").contains("Kim") && folder.read("art.tsx").contains("<frame"));
    }

    void imagesAndPalettesKeepWhatMortarDoesNotUse() {
        const Folder folder;
        const QByteArray png = encodePng(Image{Grid<Pixel>({32, 32}, black.argb)});
        folder.write("a.png", withChunk(png, "tEXt", QByteArray("Author\0Kim", 10)));
        QCOMPARE(runMortar(folder, "fill a.png --interior #ff0000 -o ./a.png").status, 0);
        QVERIFY(folder.read("a.png").contains("Kim") && loadImage(folder / "a.png") != decodePng(png, {}));

        folder.write("b.png", withChunk(png, "acTL", QByteArray::fromHex("0000000200000000")));
        folder.write("c.gpl", "GIMP Palette\n# by Kim\n1 2 3 Night\n");
        const auto before = folder.contents();
        VERIFY_CONTAINS(runMortar(folder, "fill b.png --interior #ff0000 -o b.png").errors, "is animated");
        QCOMPARE(runMortar(folder, "palette c.gpl -o c.gpl").status, 0);
        QVERIFY(folder.contents() == before);
    }

    void aDungeonKeepsAddedKeysAndEditsByHand() {
        const Folder folder;
        QCOMPARE(runMortar(folder, "generate --seed 1 -o d.json").status, 0);
        editJson(folder, "d.json", [](Json& json) { json["music"] = json["objects"][2]["loot"] = "mine"; });
        folder.write("d.json", "// level one\n" + folder.read("d.json"));
        QCOMPARE(runMortar(folder, "export d.json --palette moss -o d.json").errors, "");
        const Json json = jsonOf(folder.read("d.json"), "d.json");
        QVERIFY(json["palette"] == "moss" && json["music"] == "mine" && json["objects"][2]["loot"] == "mine");
        QVERIFY(folder.read("d.json").startsWith("// level one\n"));

        QVERIFY(QFile::copy(MORTAR_SOURCE "/tests/fixtures/dungeon-version-2-keys.json", folder / "e.json"));
        editJson(folder, "e.json", [](Json& edited) { edited["edited"] = true; });
        const auto before = folder.contents();
        for (const char* line :
             {"generate --recipe d.json --seed 2 -o d.json", "generate --recipe e.json -o e.json"}) {
            VERIFY_CONTAINS(runMortar(folder, line).errors, "Choose another name");
            QVERIFY2(folder.contents() == before, line);
        }
    }

#ifdef Q_OS_LINUX
    void aFailingDiskLosesNoOldFile() {
        const Folder folder;
        const QString line = "generate --seed 1 -o first.dot -o failing.dot";
        const QString preload = "LD_PRELOAD=" MORTAR_FAILING_DISK;
        const QByteArray old(200'000, 'x');
        folder.write("first.dot", old);
        // No link can be made, and a copy would be too large.
        VERIFY_CONTAINS(runProgram(folder, "sh",
                                   {"-c", R"(trap "" XFSZ; ulimit -f 100; "$0" )" + line, MORTAR_PROGRAM},
                                   {preload, "MORTAR_NO_LINKS=1"})
                            .errors,
                        "first.dot: cannot be written: no backup of it can be made");
        QVERIFY(folder.contents() == (std::map<QString, QByteArray>{{"first.dot", old}}));

        const Run run = runMortar(folder, line, {preload});
        QCOMPARE(run.status, 1);
        QCOMPARE(readFile(run.errors.section("Its old content is in ", 1).trimmed(), 1), old);
    }
#endif

    void exportsFollowASheetThatHasChanged() {
        const Folder folder;
        Project project{builtInRecipe()};
        Messages warnings;
        project.look = importLook({{}, writeArtistsTileset(folder).toStdString()}, {}, project.art, warnings);
        folder.write("p.mortar", toBytes(printProject(project, realFolderOf(folder / "p.mortar"))));
        QCOMPARE(runMortar(folder, "generate --recipe p.mortar --seed 1 -o d.json -o old.png").errors, "");
        folder.write("pictures.png", encodePng(artistsImage(99)));
        QCOMPARE(runMortar(folder, "generate --seed 1 --tileset art.tsx -o new.png").status, 0);
        QVERIFY(folder.read("new.png") != folder.read("old.png"));
        for (const QString line : {"generate --seed 1 --recipe p.mortar",
                                   "generate --seed 1 --tileset p.mortar", "export d.json"}) {
            QCOMPARE(runMortar(folder, line + " -o a.png -o a.tmx --link-tileset").errors, "");
            QVERIFY2(folder.read("a.png") == folder.read("new.png"), qPrintable(line));
            QVERIFY(folder.read("a.tmx").contains(R"(source="art.tsx")"));
        }
        QVERIFY(QFile::remove(folder / "art.tsx"));
        QCOMPARE(runMortar(folder, "export d.json -o a.png").errors, "");
        QCOMPARE(folder.read("a.png"), folder.read("old.png"));
    }

    void nothingThatIsWrittenNamesTheDesignersFolder() {
        const Folder folder;
        const QString art = phrase(R"( --tileset "%1" --palette "%2")", writeArtistsTileset(folder),
                                   folder.write("dusk.hex", "102030\n405060\n"));
        const QString rooms = '"' + copyExample(folder) + '"';
        QVERIFY(QDir(folder.path()).mkdir("out"));
        const QString formats =
            " --seed 3 -o out/a.json -o out/a.tmx -o out/a.tmj -o out/a.ldtk -o out/a.svg";
        const QByteArray name = QFileInfo(folder.path()).fileName().right(6).toUtf8();
        for (const QString& line :
             QStringList{"generate" + art + formats, "generate --recipe " + rooms + formats,
                         "pack castle -o out/a.pack" + art, "pack -o out/a.pack " + rooms}) {
            const Run run = runMortar(folder, line + " --json");
            QVERIFY2(run.status == 0 && !run.output.contains(name), qPrintable(line + run.errors));
            for (QDirIterator files(folder / "out", QDir::Files); files.hasNext();)
                QVERIFY2(!readFile(files.next(), 100).contains(name), qPrintable(line + files.fileName()));
        }
    }

    void aFileWinsOverABuiltInName() {
        const Folder folder;
        folder.write("castle", toBytes(printRecipe(builtInRecipe("tutorial"))));
        folder.write("ember", "102030\n405060\n");
        QVERIFY(QFile::copy(MORTAR_SOURCE "/tests/fixtures/project-version-1.mortar", folder / "keep"));
        QVERIFY(QDir(folder.path()).mkdir("temple"));
        folder.write("shrine", "#!/bin/sh\n");
        QVERIFY(resultOf(folder, "check shrine")["recipe"] == "Shrine");
        folder.write("moss", "#!/bin/sh\n");
        VERIFY_CONTAINS(runMortar(folder, "generate --palette moss").errors, "and not the file of that name");
        QVERIFY(resultOf(folder, "check castle")["recipe"] == "Tutorial");
        QVERIFY(resultOf(folder, "check temple")["recipe"] == "Temple");
        const Json dungeon = resultOf(folder, "generate --palette ember --tileset keep");
        QVERIFY(dungeon["recipe"] == "Castle" && dungeon["palette_source"] == "ember" &&
                dungeon["tileset"] == "slabs");
    }

    void bytesThatAreNoTextAreNamed() {
        const Folder folder;
        writeArtistsTileset(folder);
        const QByteArray latin = QString(artistsTsx).toLatin1();
        folder.write("a.tsx", latin);
        folder.write("b.tsx", latin.mid(latin.indexOf("<tileset")));
        folder.write("c.tsj", "{\n\"name\": \"\xf6\"}");
        folder.write("d.json", "{}\xc3");
        folder.write("e.tmx", tmxOf("#.#").replace("walls", "w\xe4nde"));
        for (const char* line :
             {"tileset -o x.png --tileset a.tsx", "tileset -o x.png --tileset b.tsx",
              "tileset -o x.png --tileset c.tsj", "tileset -o x.png --set d.json", "rooms e.tmx"})
            VERIFY_CONTAINS(runMortar(folder, line).errors, "is not UTF-8");
        VERIFY_CONTAINS(
            runProgram(folder, "sh", {"-c", R"sh("$0" generate -o "$(printf '\377.dot')")sh", MORTAR_PROGRAM})
                .errors,
            "is not UTF-8");
        folder.write("a.tsx", QByteArray(latin).replace("UTF-8", "ISO-8859-1"));
        QCOMPARE(runMortar(folder, "tileset -o x.png --tileset a.tsx").status, 0);
    }
};

const SuiteEntry<InPlaceTest> inPlaceTest;

} // namespace mortar::test

#include "in_place_test.moc"
