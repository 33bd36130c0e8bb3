#include "libcore/io/json/project_loading.h"
#include "libcore/io/png/png.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libui/dungeon/inspection.h"
#include "libui/pixel/stonework/stored_styles.h"
#include "libui/pixel/studio.h"
#include "libui/project/recovery.h"
#include "tests/support/folder.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

void startVictim(QProcess& process, const QString& saveTo = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("MORTAR_SHARED_DATA", environment.value("MORTAR_HOME"));
    environment.insert("MORTAR_SAVE_TO", saveTo);
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationFilePath(), {"Victim"});
}

qsizetype recoveryCopies() {
    return QDir(Recovery::folder()).entryList({"*.mortar"}).size();
}

bool hasTheLine(const Project& project) {
    return project.art.sheets.at(0).image.pixels[{9, 2}] == ramps::gold[1];
}

void drawDot(Driver& user) {
    user.press(Qt::CTRL | Qt::Key_2);
    user.press(Qt::Key_B);
    user.clickAt("canvas", {3.5, 3.5});
}

QByteArray plainSheet(Pixel colour) {
    return encodePng(Image{Grid<Pixel>({32, 16}, colour)});
}

class Counting : public Change {
public:
    explicit Counting(int& made) : made_(made) {}
    void make() override { ++made_; }
    void takeBack() override { --made_; }
    std::size_t bytes() const override { return 10; }

private:
    int& made_;
};

constexpr int cutoff = 60'000;

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        resetSettings();
        QDir(Recovery::folder()).removeRecursively();
    }

    void workComesBackAfterAKillButNotFromALivingWindow() {
        QProcess victim;
        startVictim(victim);
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(), 1, cutoff);
        {
            Driver user;
            user.window().offerRecovery();
            QVERIFY(!hasTheLine(user.document().project()));
            victim.kill();
            QVERIFY(victim.waitForFinished());
            user.answerMessage("Ask Next Time");
            user.window().offerRecovery();
            user.answerMessage("Recover");
            user.window().offerRecovery();
            QVERIFY(hasTheLine(user.document().project()) && user.window().isWindowModified());
            QCOMPARE(recoveryCopies(), 1);
        }
        QCOMPARE(recoveryCopies(), 0);
    }

    void recoveredWorkReplacesAProjectThatHasChangedOnlyWhenTheUserAgrees() {
        for (const bool hasChanged : {false, true}) {
            const Folder folder;
            {
                Driver user;
                user.pickFile(folder / "work.mortar");
                user.press(QKeySequence::Save);
                drawDot(user);
                QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(), 1, cutoff);
                // What a crash would leave.
                for (const QFileInfo& file : QDir(Recovery::folder()).entryInfoList(QDir::Files))
                    if (file.suffix() != "lock")
                        QVERIFY(
                            QFile::copy(file.filePath(), file.dir().filePath("crashed." + file.suffix())));
            }
            if (hasChanged)
                folder.write("work.mortar", toBytes(printProject({builtInRecipe("temple")})));
            const QByteArray before = folder.read("work.mortar");
            Driver user;
            user.answerMessage("Recover");
            user.window().offerRecovery();
            VERIFY_CONTAINS(user.lastMessage(), folder / "work.mortar");
            QCOMPARE(user.lastMessage().contains("That file has changed since"), hasChanged);
            if (hasChanged)
                user.acceptDialog();
            user.press(QKeySequence::Save);
            QCOMPARE(folder.read("work.mortar") == before, hasChanged);
        }
    }

    void aKillDuringSavingLeavesAWholeFile() {
        for (int round = 0; round < 3; ++round) {
            const Folder folder;
            QProcess victim;
            startVictim(victim, folder / "work.mortar");
            // A second name in the folder is the draft of a save that is under way.
            for (const QDeadlineTimer deadline(cutoff);
                 !deadline.hasExpired() &&
                 (folder.names().size() < 2 || !QFile::exists(folder / "work.mortar"));)
                QThread::usleep(100);
            victim.kill();
            QVERIFY(victim.waitForFinished());
            QVERIFY(hasTheLine(loadProject(folder / "work.mortar").project));
        }
    }

    void aFailedSaveKeepsTheWorkAndAGoodOneDropsTheCopy() {
        const Folder folder;
        QVERIFY(QDir(folder.path()).mkdir("stick"));
        Driver user;
        user.pickFile(folder / "stick/work.mortar");
        user.press(QKeySequence::Save);
        QVERIFY(QDir(folder / "stick").removeRecursively());
        drawDot(user);
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(), 1, cutoff);
        user.answerMessage("OK");
        user.press(QKeySequence::Save);
        VERIFY_CONTAINS(user.lastMessage(), "work.mortar: cannot be written: the folder");
        QVERIFY(user.window().isWindowModified());
        QVERIFY(QDir(folder.path()).mkdir("stick"));
        user.press(QKeySequence::Save);
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(), 0, cutoff);
    }

    void aSheetChangedOnDiskIsReloadedUnlessTheUserKeepsTheirs() {
        const Folder folder;
        Driver user;
        user.acceptDialog();
        user.window().open(folder.write("sheet.png", plainSheet(0xff000001)));
        const auto corner = [&user] { return user.studio().image().pixels[{0, 0}]; };
        folder.write("sheet.png", plainSheet(0xff000002));
        QTRY_COMPARE(corner(), 0xff000002);
        VERIFY_CONTAINS(user.status(), "Reloaded");
        folder.write("sheet.png", "half a file");
        QTRY_VERIFY(user.status().startsWith("Not reloaded"));
        folder.write("sheet.png", plainSheet(0xff000003));
        QTRY_COMPARE(corner(), 0xff000003);
        drawDot(user);
        user.answerMessage("Keep My Edits");
        folder.write("sheet.png", plainSheet(0xff000004));
        QTRY_VERIFY(user.lastMessage().contains("sheet.png"));
        QCOMPARE(corner(), 0xff000003);
    }

    void savingLayersAndPiecesOverTheirImageIsNoConflict() {
        const Folder folder;
        Driver user;
        user.acceptDialog();
        user.window().open(folder.write("sheet.png", plainSheet(0xff000001)));
        user.clickTab("Autotiles");
        user.click("startPieces");
        user.command("addLayer");
        drawDot(user);
        user.pickFile(folder / "sheet.png");
        user.answerMessage("Yes");
        user.command("saveSheet");
        QVERIFY(folder.read("sheet.png") != plainSheet(0xff000001));
        // Twice as long as a file takes to settle.
        QTest::qWait(600);
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QCOMPARE(user.studio().sheet().layers.size(), 2U);
    }

    void soAreARecipeAndAProject() {
        const Folder folder;
        Driver user;
        user.window().open(folder.write("r.json", toBytes(printRecipe(builtInRecipe()))));
        folder.write("r.json", toBytes(printRecipe(builtInRecipe("tutorial"))));
        QTRY_COMPARE(user.recipe().name, "Tutorial");
        user.pickFile(folder / "work.mortar");
        user.press(QKeySequence::Save);
        drawDot(user);
        user.answerMessage("Load the File");
        folder.write("work.mortar", toBytes(printProject({builtInRecipe("temple")})));
        QTRY_COMPARE(user.recipe().name, "Temple");
    }

    void damagedSettingsFallBackToTheDefaults() {
        for (const char* key :
             {"dungeon/seed", "fill/min-size", "fill/outline", "fill/variation", "layout/window",
              "layout/dungeon", "view/theme", "presets/size", "export/scale"})
            QSettings().setValue(key, "-7 @rubbish");
        QSettings().setValue("fill/max-size", 100'000);
        Driver user;
        QCOMPARE(user.inspection().seed(), 2270U);
        QVERIFY(user.studio().options().style == FillStyle());
    }

    void theHistoryForgetsItsOldestStepsAndKeepsTheSavedOne() {
        int made = 0;
        History history(35);
        for (int step = 1; step <= 6; ++step) {
            history.add("step", std::make_shared<Counting>(made));
            if (step == 4)
                history.setClean();
        }
        QCOMPARE(history.count(), 3);
        for (; history.canUndo(); history.undo())
            QCOMPARE(history.isClean(), made == 4);
        QCOMPARE(made, 3);
        QVERIFY(!history.isClean());
    }
};

const SuiteEntry<SafetyTest> safetyTest;

} // namespace mortar::test

#include "safety_test.moc"
