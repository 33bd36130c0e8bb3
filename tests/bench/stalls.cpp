#include "libcore/art/looks.h"
#include "libcore/base/limits.h"
#include "libcore/image/fill/pattern_fill.h"
#include "libcore/io/png/png.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libui/project/discard.h"
#include "tests/support/folder.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {

/// For each of a designer's steps, the longest time for which the window's event loop stood still, and the
/// longest for which it ran but held input back.
class Stalls : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        resetSettings();
        std::puts("\n| Step | Longest stall | Longest wait |\n|---|---|---|");
    }

    void withAThousandRooms() {
        const Folder folder;
        Driver user;
        const auto step = [&user](const char* name, const std::function<void()>& work) {
            measure(user, name, work);
        };
        Recipe recipe = randomRings(1000, 100, 1);
        recipe.exitTries = limits::exitTries;
        folder.write("r.json", toBytes(printRecipe(recipe)));
        step("1,000 rooms: open the recipe", [&] { user.window().open(folder / "r.json"); });
        step("Another seed", [&] { user.type("seed", "5"); });
        step("List all attempts, and type in the list", [&] {
            user.choose("attemptFilter", "All attempts");
            user.clickRow("attempts", 1);
            user.press(Qt::Key_Z);
        });
        step("Show the gallery", [&] { user.clickTab("Gallery"); });
        step("Step through a replay", [&] { user.press(Qt::Key_BracketLeft, 3); });
        step("Pin and save", [&] {
            user.press(Qt::Key_D);
            user.press(Qt::CTRL | Qt::Key_D);
            user.document().save(folder / "a.mortar");
        });
        step("Each overlay of paths", [&] {
            for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4})
                user.press(key);
        });
        step("Walk", [&] {
            user.press(Qt::Key_W);
            user.press(Qt::Key_Left, 3);
        });
        step("Move a room, and reroll it", [&] {
            user.press(Qt::Key_Escape);
            user.press(Qt::Key_J, 2);
            user.press(Qt::Key_Left);
            user.press(Qt::CTRL | Qt::Key_R);
        });
        step("Cancel an export", [&] {
            user.onDialog([&] { user.press(Qt::Key_Escape); });
            user.command("export");
        });
        step("Show the recipe's graph", [&] { user.press(Qt::CTRL | Qt::Key_3); });
        step("Change the recipe", [&] {
            recipe.rooms[5].name = "renamed";
            user.document().changeRecipe(recipe, {});
        });
    }

    void withAVastSheet() {
        const Folder folder;
        Driver user;
        const auto step = [&user](const char* name, const std::function<void()>& work) {
            measure(user, name, work);
        };
        Sheet sheet = blankSheet("vast", 16, {256, 256});
        patternFill(sheet.image.pixels, regionAt(sheet.image, {}, {{0, 0, 4096, 3000}}),
                    {.paint = {ramps::wall[1], ramps::wall[4]}});
        folder.write("vast.png", encodePng(sheet.image));
        sheet.image.pixels[{0, 4000}] = ramps::wall[1];
        const QByteArray changed = encodePng(sheet.image);
        step("4096x4096: import the sheet", [&] {
            user.acceptDialog();
            user.window().open(folder / "vast.png");
        });
        step("Another program changes its file", [&] {
            folder.write("vast.png", changed);
            QTRY_COMPARE((user.document().art().sheets.back().image.pixels[{0, 4000}]), ramps::wall[1]);
        });
        step("A pencil stroke, and its autosave", [&] {
            user.press(Qt::Key_B);
            user.drag("canvas", {2000, 2000}, {2100, 2000});
            QTest::qWait(1500);
        });
        step("Make wall autotiles", [&] { user.command("makeWalls"); });
        step("Undo and redo that", [&] {
            user.press(QKeySequence::Undo);
            QTest::qWait(1);
            user.press(QKeySequence::Redo);
        });
        step("Pattern Fill", [&] {
            user.press(Qt::Key_F);
            user.clickAt("canvas", {2000, 3500});
        });
        step("Bucket", [&] {
            user.press(Qt::Key_G);
            user.clickAt("canvas", {2000, 3500});
        });
        step("Flip all of it", [&] { user.command("flipAcross"); });
        step("Undo that", [&] { user.press(QKeySequence::Undo); });
        step("Copy and paste all of it", [&] {
            user.press(QKeySequence::Copy);
            user.press(QKeySequence::Paste);
        });
        step("Use in Dungeon", [&] { user.click("useInDungeon"); });
        step("Save", [&] { user.document().save(folder / "a.mortar"); });
        step("Open, and free the old project", [&] {
            user.window().open(folder / "a.mortar");
            QTest::qWait(static_cast<int>(2 * ui::discardDelay.count()));
        });
    }

private:
    static void measure(Driver& user, const char* name, const std::function<void()>& work) {
        QElapsedTimer clock;
        qint64 longest = 0;
        qint64 waited = 0;
        qint64 longestWait = 0;
        QTimer heartbeat;
        connect(&heartbeat, &QTimer::timeout, [&] {
            const qint64 gap = clock.restart();
            longest = std::max(longest, gap);
            waited = Job::isPaused() ? waited + gap : 0;
            longestWait = std::max(longestWait, waited);
        });
        clock.start();
        heartbeat.start(1);
        work();
        user.settle();
        QTest::qWait(5);
        std::printf("| %s | %lld ms | %lld ms |\n", name, longest, longestWait);
        std::fflush(stdout);
    }
};

const SuiteEntry<Stalls> stalls;

} // namespace mortar::test

#include "stalls.moc"
