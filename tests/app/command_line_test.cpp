#include "libcore/io/tiled/tileset_file.h"
#include "tests/app/mortar.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasHelpWithAnExampleThatWorks() {
        const Folder folder;
        copyExample(folder);
        runMortar(folder, "fill --size 32x48 -o pieces.png");
        const QStringList commands = QString(runMortar(folder, "--help").output)
                                         .section("Commands:\n", 1)
                                         .section("\n\n", 0, 0)
                                         .split(u'\n');
        QVERIFY(commands.size() >= 6);
        for (const QString& line : commands) {
            const QString example =
                QString(runMortar(folder, line.trimmed().section(u' ', 0, 0) + " --help").output)
                    .section("Example:\n  mortar ", 1);
            const Run run = runMortar(folder, example.trimmed().replace(u'\'', u'"'));
            QVERIFY2(run.status == 0, qUtf8Printable(example + run.errors));
        }
    }

    void badInputGetsStatus2AndLeavesNoFile_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("fill --size 9000x10 -o a.png") << "8192";
        QTest::newRow("fill --size 20x20 --at 20,3 -o a.png") << "outside the 20x20 image";
        QTest::newRow("fill --size 20x20 --min-size 30 -o a.png") << "--max-size";
        QTest::newRow("fill --size 20x20 --outline red -o a.png") << "--outline red";
        QTest::newRow("fill gone.png -o a.png") << "gone.png: cannot be read";
        QTest::newRow("generate --seed 21894967296") << "0 to 4294967295";
        QTest::newRow("generate -o a.png -o a.bmp") << "a.bmp: the file's extension must name a format";
        QTest::newRow("generate --palette embr") << "Did you mean \"ember\"?";
        QTest::newRow("generate --sead 3") << "Did you mean \"--seed\"?";
        QTest::newRow("explain --seed 1") << "--attempt is required";
        QTest::newRow("survay") << "Did you mean \"survey\"?";
    }
    void badInputGetsStatus2AndLeavesNoFile() {
        QFETCH(const QString, message);
        const Folder folder;
        const Run run = runMortar(folder, QTest::currentDataTag());
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, message);
        QCOMPARE(folder.names(), QStringList());
    }

    void aFailedJobLeavesFilesAsTheyWere() {
        const Folder folder;
        folder.write("old.tmx", "last week's level");
        const auto before = folder.contents();
        QCOMPARE(runMortar(folder, "generate -o old.tmx -o new.png -o nowhere/new.json").status, 1);
        const Run unlucky = runMortar(folder, "generate --seed 2270 --max-attempts 2 -o old.tmx");
        QCOMPARE(unlucky.status, 1);
        VERIFY_CONTAINS(unlucky.errors, "2 cornered");

        const Run full = runProgram(
            folder, "sh", {"-c", R"(trap "" XFSZ; ulimit -f 1; "$0" generate -o old.tmx)", MORTAR_PROGRAM});
        QCOMPARE(full.status, 1);
        VERIFY_CONTAINS(full.errors, "old.tmx: cannot be written");
        QCOMPARE(folder.contents(), before);
    }

    void explainAndSurveyAgreeWithGenerate() {
        const Folder folder;
        const Json dungeon = resultOf(folder, "generate --seed 2270");
        QCOMPARE(dungeon["rejected"].size(), 5U);
        for (const Json& rejection : dungeon["rejected"])
            QCOMPARE(resultOf(folder,
                              "explain --seed 2270 --attempt " +
                                  QString::number(rejection["attempt"].get<int>()))["violations"][0]["rule"],
                     rejection["rule"]);
        QCOMPARE(resultOf(folder, "survey --seed 2270 --attempts 6")["accepted"].get<int>(), 1);
    }

    void aStoredDungeonThatBreaksARuleIsExportedWithAWarning() {
        const Folder folder;
        Json dungeon = resultOf(folder, "generate --seed 2270");
        folder.write("sound.json", toBytes(dungeon.dump()));
        QCOMPARE(runMortar(folder, "export sound.json -o a.dot").errors, "");
        dungeon["recipe_file"]["rules"].push_back({{"id", "slim"}, {"type", "width"}, {"max", 3}});
        folder.write("edited.json", toBytes(dungeon.dump()));
        const Run run = runMortar(folder, "export edited.json -o b.dot");
        VERIFY_CONTAINS(run.errors,
                        "edited.json: the dungeon of seed 2270 breaks the rule slim. Too many chunks");
        QCOMPARE(folder.read("b.dot"), folder.read("a.dot"));
    }

    void reportsKeepNamesAsText() {
        const Folder folder;
        folder.write("r.json",
                     patchedCastle(R"([{"op": "replace", "path": "/rules/1/id", "value": "=1+<b>"}])"));
        QCOMPARE(runMortar(folder, "survey --recipe r.json --attempts 2000 -o r.html -o r.csv").status, 0);
        QVERIFY(folder.read("r.html").contains("=1+&lt;b&gt;") && !folder.read("r.html").contains("<b>"));
        QCOMPARE(folder.read("r.html").count("data:image/png"), 5);
        QVERIFY(folder.read("r.csv").contains(",'=1+<b>,") && !folder.read("r.csv").contains(",=1"));
    }

    void aMadeTileSetDrawsADungeon() {
        const Folder folder;
        QCOMPARE(runMortar(folder, "tileset --seed 1 --variants 5 -o mine.png").status, 0);
        QCOMPARE(loadTileset(folder / "mine.tsx").sheet.roles.at("wall").size(), 47U);
        QCOMPARE(loadTileset(folder / "mine.tsx").sheet.roles.at("floor").size(), 5U);
        folder.write("dusk.hex", "1a1c2c\n5d275d\nb13e53\nef7d57\n");
        const Json dungeon = resultOf(folder, "generate --seed 1 --tileset mine.tsx --palette dusk.hex");
        QCOMPARE(dungeon["tile_size"].get<int>(), 16);
        QCOMPARE(dungeon["palette"], "dusk");
        QCOMPARE(dungeon["map"], resultOf(folder, "generate --seed 1")["map"]);
    }
};

const SuiteEntry<CommandLineTest> commandLineTest;

} // namespace mortar::test

#include "command_line_test.moc"
