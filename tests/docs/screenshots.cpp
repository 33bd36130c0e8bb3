#include "libcore/survey/tally.h"
#include "libui/dungeon/inspection.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/theme/theme.h"
#include "tests/support/folder.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "tests/ui/editing_jobs.h"
#include "tests/ui/jobs.h"
#include "tests/ui/studio_jobs.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

/// Saves the window, or its dialog, into the current folder.
Snap cameraOf(Driver& user) {
    return [&user](const QString& name) {
        user.settle();
        QWidget* dialog = QApplication::activeModalWidget();
        QVERIFY((dialog != nullptr ? dialog : &user.window())->grab().save(name + ".png"));
    };
}

} // namespace

class Screenshots : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QSettings().clear();
        QApplication::setFont(QFont("DejaVu Sans", 9));
        applyTheme(Theme::Dark);
    }

    void castle() {
        Driver user;
        const Snap snap = cameraOf(user);
        snap("window");
        user.onDialog([&] {
            user.type("exportFolder", "levels");
            snap("export");
            user.press(Qt::Key_Escape);
        });
        user.command("export");
        cureTheCastle(user, snap);
    }

    void floors() {
        Driver user;
        const Snap snap = cameraOf(user);
        user.command("Undercroft");
        user.settle();
        user.press(Qt::Key_A);
        snap("floors");
    }

    void missions() {
        Driver user;
        const Snap snap = cameraOf(user);
        user.command("Delve");
        user.command("Recipe");
        user.clickRow("parts", positionOf(namesIn(user.recipe().parts), "key loop"));
        snap("parts");
        user.onDialog([&] {
            user.choose("curveBy", "follows depth");
            user.type("curveValue", "10");
            user.type("curveNumber", "1");
            snap("curve");
            user.press(Qt::Key_Escape);
        });
        user.click("partWeightCurve");
        user.clickTab("Levels");
        snap("run");
    }

    void threeSets() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        constexpr QSize room(13 * 48, 10 * 48);
        QImage rooms(3 * room.width() + 48, room.height(), QImage::Format_ARGB32);
        rooms.fill(Qt::transparent);
        QPainter painter(&rooms);
        for (const StoneSet& set : builtInStoneSets()) {
            user.onDialog([&] {
                user.type("tileSize", "24");
                user.choose("sheetPalette", toText(set.palette));
                user.choose("sheetStart", toText(set.name));
                user.press(Qt::Key_Return);
            });
            user.command("newSheet");
            drawSampleRoom(painter, QRect({}, room), lookOfSheet(user.studio().sheet()));
            painter.translate(room.width() + 24, 0);
        }
        painter.end();
        QVERIFY(rooms.save("three-sets.png"));
    }

    void pieces() {
        Driver user;
        startOnABlankSheet(user, {8, 2});
        user.command("makeFloors");
        user.clickTab("Autotiles");
        user.choose("autotileLayout", "Block with inner corners");
        user.click("startPieces");
        user.clickRow("palette", static_cast<int>(ramps::moss[1]));
        const Point corner = user.studio().tileBox().origin();
        for (int x = 2; x < 46; x += 3)
            user.drag("canvas", pixelAt(corner.x + x, corner.y + 1),
                      pixelAt(corner.x + x + 1, corner.y + 1 + x % 4));
        user.clickRow("autotiles", 12);
        cameraOf(user)("pieces");
    }

    void start() {
        Driver user;
        user.window().begin({});
        cameraOf(user)("start");
    }

    void replay() {
        Driver user;
        user.clickRow("attempts", 0);
        user.find("map")->setFocus();
        user.press(Qt::Key_Less);
        const int steps = user.inspection().shown()->attempt.steps;
        for (int frame = 100; user.inspection().overlays().replay; ++frame) {
            // Room by room, and then probe by probe for the room that finds no place.
            user.press(user.inspection().overlays().replay->steps < steps - 10 ? Qt::Key_BracketRight
                                                                               : Qt::Key_Period);
            cameraOf(user)(QString("frame-%1").arg(frame));
        }
    }

    void tiles() {
        const Folder folder;
        Driver user;
        makeATileSet(user, folder, cameraOf(user));
    }

    void wholeSet() {
        Driver user;
        makeAWholeSet(user, cameraOf(user));
    }

    void rooms() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder));
        cameraOf(user)("own-rooms");
        user.press(Qt::CTRL | Qt::Key_4);
        user.clickRow("prefabs", 6);
        // Thumbnails are asked for as they are drawn.
        QTest::qWait(300);
        cameraOf(user)("rooms");
    }

    void drawing() {
        const Folder folder;
        Driver user;
        const Snap snap = cameraOf(user);
        user.window().open(copyExample(folder));
        user.command("Recipe");
        user.click("routedCorridors");
        user.command("Dungeon");
        snap("corridors");
        user.command("Rooms");
        user.command("artPage");
        user.clickRow("artChoices", 0);
        snap("door-art");
    }

    void caverns() {
        Driver user;
        user.command("Caverns");
        cameraOf(user)("caverns");
    }

    void sideOn() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder, "mines"));
        cameraOf(user)("mines");
        user.press(Qt::CTRL | Qt::Key_4);
        user.choose("shownPrefab", "cliff");
        user.choose("socket", "left at 0, 7");
        QTest::qWait(300);
        cameraOf(user)("prefab-ways");
        user.choose("shownPrefab", "stope");
        cameraOf(user)("movement");
    }

    void editing() {
        Driver user;
        lockAWingAndWallTheKeyIn(user);
        user.clickAt("map", placeInRoom(user, "shop"));
        cameraOf(user)("editing");
    }

    void bypass() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder));
        Recipe recipe = user.recipe();
        recipe.unusedSockets = UnusedSockets::Keep;
        user.document().changeRecipe(recipe, {});
        user.settle();
        user.inspection().showAttempt(
            survey(recipe, user.inspection().seed(), 1000).examples[Outcome::bypass().number()]);
        cameraOf(user)("bypass");
    }

    void firstDungeon() {
        Driver user;
        makeASoftLock(user, cameraOf(user));
    }

    void shrine() {
        applyTheme(Theme::Light);
        Driver user;
        user.command("Shrine");
        user.command("Recipe");
        user.clickTab("Spawns");
        cameraOf(user)("spawns");
    }

    void recipe() {
        Driver user;
        describeADungeon(user, cameraOf(user));
    }
};

const SuiteEntry<Screenshots> screenshots;

} // namespace mortar::test

#include "screenshots.moc"
