#include "libcore/io/png/png.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "tests/app/mortar.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <csignal>
#include <filesystem>

namespace mortar::test {

class MishapTest : public QObject {
    Q_OBJECT

private slots:
    void anOutputNeverReplacesAnInputOfAnotherKind() {
        const Folder folder;
        folder.write("mine.json", toBytes(printRecipe(builtInRecipe())));
        folder.write("photo.png", encodePng(Image{Grid<Pixel>({9, 9}, black.argb)}));
        QVERIFY(QFile::link(folder / "mine.json", folder / "alias.json"));
        QCOMPARE(runMortar(folder, "tileset --seed 1 -o art.tsx").status, 0);
        const auto before = folder.contents();
        for (const char* line :
             {"generate --recipe mine.json -o alias.json",
              "generate --recipe alias.json --index i.csv -o mine.json",
              "generate --tileset art.tsx -o art.png",
              "explain --seed 1 --attempt 0 --palette photo.png -o photo.png",
              "tileset --palette photo.png -o photo.tsx", "palette photo.png -o photo.png"}) {
            QVERIFY2(runMortar(folder, line).status == 2, line);
            QVERIFY2(folder.contents() == before, line);
        }
        for (const char* line :
             {"fill photo.png -o photo.png", "generate -o d.json", "generate --recipe d.json -o d.json",
              "export d.json --palette moss -o d.json"})
            QVERIFY2(runMortar(folder, line).status == 0, line);
    }

    void aDanglingLinkIsWrittenThrough() {
        const Folder folder;
        QVERIFY(QFile::link("real.dot", folder / "link.dot"));
        QCOMPARE(runMortar(folder, "generate -o link.dot").status, 0);
        QVERIFY(QFileInfo(folder / "link.dot").isSymLink() && QFile::exists(folder / "real.dot"));
    }

    void companionsAreReplacedOnlyWhileTheyAreOurs() {
        const Folder folder;
        for (const char* line :
             {"tileset -o art.png", "tileset --variants 2 -o art.tsx", "tileset --variants 3 -o art.png"})
            QCOMPARE(runMortar(folder, line).errors, "");
        const QByteArray edited = folder.read("art.tsx").replace("#e0962a", "#00ff00");
        folder.write("art.tsx", edited);
        VERIFY_CONTAINS(runMortar(folder, "tileset -o art.png").errors, "art.tsx was kept");
        QCOMPARE(folder.read("art.tsx"), edited);
        VERIFY_CONTAINS(runMortar(folder, "tileset -o art.tsx").errors, "art.png was kept");

        folder.write("index.csv", "my own notes");
        VERIFY_CONTAINS(runMortar(folder, "generate --count 2 -o {n}.dot").errors, "index.csv was kept");
        QCOMPARE(folder.read("index.csv"), "my own notes");
        const QString sheet =
            toText(resultOf(folder, "generate --seed 1 -o a.tmx")["sheet"].get<std::string>());
        folder.write(sheet, "painted over");
        VERIFY_CONTAINS(runMortar(folder, "generate --seed 1 -o a.tmx").errors, sheet + " was kept");
        QCOMPARE(folder.read(sheet), "painted over");
    }

    void aSheetThatIsRightAlreadyIsLeftAlone() {
        const Folder folder;
        const QString sheet =
            folder / toText(resultOf(folder, "generate --seed 1 -o a.tmx")["sheet"].get<std::string>());
        const auto longAgo = std::filesystem::file_time_type::clock::now() - std::chrono::days(1);
        std::filesystem::last_write_time(sheet.toStdString(), longAgo);
        QVERIFY(QFile::setPermissions(sheet, QFile::ReadOwner));
        QCOMPARE(runMortar(folder, "generate --seed 1 -o b.tmx").errors, "");
        QVERIFY(QFileInfo(sheet).lastModified().secsTo(QDateTime::currentDateTime()) > 3600);
    }

#ifdef Q_OS_LINUX
    void aSignalLeavesNoDrafts() {
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            const Folder folder;
            QProcess batch;
            batch.setWorkingDirectory(folder.path());
            batch.setChildProcessModifier([] { std::signal(SIGHUP, SIG_DFL); });
            batch.start(MORTAR_PROGRAM, {"generate", "--count", "100000", "-o", "{seed}.tmx"});
            QTRY_VERIFY_WITH_TIMEOUT(folder.names().size() > 3, 60'000);
            kill(static_cast<pid_t>(batch.processId()), signal);
            QVERIFY(batch.waitForFinished());
            QCOMPARE(folder.names(), QStringList());
        }
    }
#endif

    void failuresNameTheirCauseAndTheirSeed() {
        const Folder folder;
        VERIFY_CONTAINS(
            runProgram(folder, "sh",
                       {"-c", R"(trap "" XFSZ; ulimit -f 1; "$0" generate -o a.tmx)", MORTAR_PROGRAM})
                .errors,
            "too large");
        QVERIFY(QDir(folder.path()).mkdir("2.dot"));
        VERIFY_CONTAINS(runMortar(folder, "generate --seed 70 --count 3 -o {n}.dot").errors,
                        "Seed 71: 2.dot: cannot be written");
    }

    void aLongSearchShowsOnATerminalWhereItIs() {
        const Folder folder;
        folder.write("rare.json",
                     patchedCastle(R"([{"op": "replace", "path": "/feature_chance", "value": 0.00001}])"));
        const QString line = phrase(
            "timeout --foreground 2.5 '%1' generate --seed 1 --recipe rare.json --max-attempts 10000000",
            QString(MORTAR_PROGRAM));
        VERIFY_CONTAINS(QString(runProgram(folder, "script", {"-qc", line, "/dev/null"}).output),
                        "[1 s] Trying attempt ");
    }

    void aPdfIsTheSameInEveryTimeZoneAndWhole() {
        const Folder folder;
        QCOMPARE(runMortar(folder, "generate --seed 1 -o a.pdf", {"TZ=UTC0"}).status, 0);
        QCOMPARE(runMortar(folder, "generate --seed 1 -o b.pdf", {"TZ=IST-5:30"}).status, 0);
        const QByteArray pdf = folder.read("b.pdf");
        QVERIFY(pdf == folder.read("a.pdf"));
        const QByteArrayList table =
            pdf.mid(pdf.mid(pdf.lastIndexOf("startxref") + 10).split('\n')[0].toInt()).split('\n');
        QCOMPARE(table[0], "xref");
        for (int object = 1; object < table[1].split(' ')[1].toInt(); ++object)
            QVERIFY(pdf.mid(table[object + 2].left(10).toInt())
                        .startsWith(QByteArray::number(object) + " 0 obj"));
    }

    void aProjectsLookIsItsDungeonsToo() {
        const Folder folder;
        QVERIFY(QFile::copy(MORTAR_SOURCE "/tests/fixtures/project-version-2.mortar", folder / "p.mortar"));
        QVERIFY(resultOf(folder, "generate --recipe p.mortar")["palette"] == "moss");
        QVERIFY(resultOf(folder, "generate --recipe p.mortar --palette ember")["palette"] == "ember");
    }
};

const SuiteEntry<MishapTest> mishapTest;

} // namespace mortar::test

#include "mishap_test.moc"
