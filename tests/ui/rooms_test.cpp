#include "libui/dungeon/inspection.h"
#include "libui/dungeon/map_view.h"
#include "libui/rooms/socket_view.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

void drop(Driver& user, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(QPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &release})
        QApplication::sendEvent(&user.window(), event);
    QTRY_VERIFY_WITH_TIMEOUT(!user.recipe().sources.empty(), 30'000);
    user.settle();
}

const Prefab& store(Driver& user) {
    const std::vector<Prefab>& all = user.recipe().sources.at(0).read->prefabs;
    return *std::find_if(all.begin(), all.end(), [](const Prefab& prefab) { return prefab.name == "store"; });
}

void dragSocket(Driver& user, Point from, Point to) {
    auto* view = user.find<SocketView>("socketView");
    const QPointF end = view->placeOf(to);
    QTest::mousePress(view, Qt::LeftButton, {}, view->placeOf(from).toPoint());
    QMouseEvent move(QEvent::MouseMove, end, view->mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(view, &move);
    QTest::mouseRelease(view, Qt::LeftButton, {}, end.toPoint());
}

} // namespace

class RoomsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void aDroppedFolderBecomesADungeonThatIsWalkedAndExported() {
        const Folder folder;
        copyExample(folder);
        Driver user;
        drop(user, folder / "cellars/rooms");
        const auto shown = user.inspection().shown();
        QVERIFY(shown->ownArt && shown->attempt.isAccepted() && shown->layout().rooms.size() > 8);
        VERIFY_CONTAINS(user.status(), "Prefabs: 16");
        QCOMPARE(user.find<QTreeWidget>("prefabsShown")->topLevelItemCount(),
                 std::ssize(user.recipe().rooms));

        user.find("map")->setFocus();
        user.press(Qt::Key_Less);
        user.press(Qt::Key_BracketRight);
        VERIFY_CONTAINS(user.find<MapView>("map")->caption(), "it fits");
        user.press(Qt::Key_W);
        user.press(Qt::Key_Right, 2);
        QCOMPARE(user.find<MapView>("map")->walk()->steps(), 2);

        user.onDialog([&] {
            user.type("exportFolder", folder.path());
            user.type("exportName", "level");
            user.settle();
            user.click("exportNow");
        });
        user.command("export");
        VERIFY_CONTAINS(QString(folder.read("level.tmx")), "cellars/rooms/tiles.tsx");
        user.press(QKeySequence::Undo);
        QVERIFY(user.recipe().sources.empty());
    }

    void socketsAreMovedAddedAndClosedWithTheMouse() {
        const Folder folder;
        Driver user;
        user.press(Qt::CTRL | Qt::Key_4);
        user.pickFile(folder.path());
        user.click("tryExample");
        const QByteArray before = folder.read("cellars/rooms/store.tmx");
        user.type("prefabFilter", "STORE room");
        QCOMPARE(user.textOf("prefabCount"), "1 of 16");
        user.clickRow("prefabs", 0);
        QCOMPARE(user.textOf("prefabName"), "store");

        dragSocket(user, {2, 0}, {6, 2});
        QVERIFY(store(user).sockets.size() == 1 && store(user).sockets[0].side == Side::Right &&
                store(user).closed.size() == 1);
        dragSocket(user, {2, 4}, {4, 4});
        QVERIFY(store(user).sockets.size() == 2 && store(user).sockets[1].width == 3);
        user.choose("socketState", "Closed");
        QTRY_COMPARE(store(user).sockets.size(), 1);
        user.type("prefabWeight", "0");
        user.settle();
        VERIFY_CONTAINS(user.textOf("prefabUse"), "Never used: its weight is 0");
        user.click("resetPrefab");
        QVERIFY(user.recipe().sources[0].settings.corrections.empty());
        QVERIFY(folder.read("cellars/rooms/store.tmx") == before);

        user.choose("sourceSockets", "the objects of type slime");
        QTRY_VERIFY(user.document().hasFaults());
        VERIFY_CONTAINS(user.find<QListWidget>("sourceNotes")->item(0)->text(), "Left out");
    }

    void selectedPrefabsAreCorrectedTogetherAndAMendedErrorGoes() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder));
        user.press(Qt::CTRL | Qt::Key_4);
        user.type("prefabFilter", "store");
        user.clickRow("prefabs", 0);
        user.type("prefabTags", "own");
        user.type("prefabFilter", "room");
        user.clickRow("prefabs", 0);
        user.press(QKeySequence::SelectAll);
        const int count = user.find<QListWidget>("prefabs")->count();
        QCOMPARE(user.textOf("prefabUse"), phrase("Changes go to all %1 selected prefabs.", count));

        user.type("prefabWeight", "heavy");
        VERIFY_CONTAINS(user.status(), "a weight is a number");
        user.type("prefabWeight", "3");
        QCOMPARE(user.status(), "");
        user.type("prefabTags", "damp");
        const auto corrections = [&user] { return user.recipe().sources[0].settings.corrections; };
        QCOMPARE(sizeOf(corrections()), count);
        for (const auto& entry : corrections())
            QVERIFY(entry.second.weight == 3 && entry.second.tags.back() == "damp");
        QVERIFY(corrections().at("store").tags == (Names{"own", "damp"}));

        user.choose("socketState", "Closed");
        QTRY_VERIFY(std::ranges::count_if(
                        corrections(), [](const auto& entry) { return !entry.second.closed.empty(); }) > 1);
        user.click("resetPrefab");
        QVERIFY(corrections().empty());
    }

    void poolsAndQuotasArePickedInTheGraphEditor() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder));
        user.press(Qt::CTRL | Qt::Key_3);
        user.clickAt("graph", user.placeOfRoom("side room"));
        user.pickFrom("roomPool", "store");
        user.pickFrom("roomPool", "room");
        QVERIFY(user.recipe().rooms[5].pool == Names{"store"});
        user.clickTab("Settings");
        user.click("addQuota");
        user.type("quotaMax", "3");
        QVERIFY(user.recipe().quotas.size() == 2 && user.recipe().quotas[1].limits.max == 3);
        user.settle();
        const Dungeon& shown = *user.inspection().shown();
        QCOMPARE(drawingOf(shown.layout(), shown.layout().rooms[shown.layout().roomOfSpec(5)],
                           DrawingKind::Prefab),
                 "store");
    }

    void theDungeonFollowsItsSourcesAndAPinOutlivesThem() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder));
        user.settle();
        user.command("pin");
        user.pickFile(folder / "work.mortar");
        user.press(QKeySequence::Save);
        VERIFY_CONTAINS(QString(folder.read("work.mortar")), R"("path": "cellars/rooms")");

        folder.write("cellars/rooms/store.tmx",
                     folder.read("cellars/rooms/store.tmx")
                         .replace(R"(type="int" value="2")", R"(type="int" value="7")"));
        QTRY_COMPARE_WITH_TIMEOUT(store(user).weight, 7, 30'000);
        folder.write("cellars/rooms/twin.tmx", folder.read("cellars/rooms/store.tmx"));
        QTRY_COMPARE_WITH_TIMEOUT(user.recipe().prefabs().size(), 17, 30'000);
        user.settle();
        QCOMPARE(user.inspection().shown()->recipe.prefabs().size(), 17);
        QVERIFY(!user.window().isWindowModified());

        QVERIFY(QDir(folder / "cellars").removeRecursively());
        user.window().open(folder / "work.mortar");
        QVERIFY(user.document().hasFaults());
        user.press(Qt::CTRL | Qt::Key_1);
        user.clickTab("Pinned");
        for (const char* seed : {"1", "2"}) {
            user.type("seed", seed);
            user.settle();
            user.clickRow("pins", 0);
            QVERIFY(user.inspection().shown() && !user.inspection().showsAttempt());
        }
        QVERIFY(user.inspection().shown()->ownArt);
    }

    void aPinStaysOnShowWhenItsSourceIsSaved() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder));
        user.settle();
        user.command("pin");
        user.type("seed", "1");
        user.settle();
        user.clickRow("pins", 0);
        const auto pinned = user.inspection().shown();
        folder.write("cellars/rooms/twin.tmx", folder.read("cellars/rooms/store.tmx"));
        QTRY_COMPARE_WITH_TIMEOUT(user.recipe().prefabs().size(), 17, 30'000);
        user.settle();
        QVERIFY(user.inspection().shown() == pinned);
        VERIFY_CONTAINS(user.status(), "Pinned dungeons stay as they are");
        user.command("showDungeon");
        QCOMPARE(user.inspection().shown()->recipe.prefabs().size(), 17);
    }

    void aSourceThatHasMovedShowsNoOtherDungeonAndIsLocated() {
        const Folder folder;
        const QString recipe = copyExample(folder);
        QVERIFY(QDir(folder.path()).rename("cellars/rooms", "moved"));
        Driver user;
        user.window().open(recipe);
        QVERIFY(user.window().findChild<QWidget*>("locateSource")->isVisible());
        user.press(Qt::CTRL | Qt::Key_1);
        user.settle();
        user.command("showDungeon");
        QVERIFY(!user.inspection().shown() && !user.window().findChild<QAction*>("surveyPage")->isEnabled());
        VERIFY_CONTAINS(user.find<MapView>("map")->caption(), "The recipe has errors");

        user.press(Qt::CTRL | Qt::Key_4);
        VERIFY_CONTAINS(user.find<QComboBox>("sourceSockets")->currentText(), "Door");
        SourceSettings settings = user.recipe().sources[0].settings;
        user.pickFile(folder / "moved");
        user.click("locateSource");
        user.settle();
        settings.path = (folder / "moved").toStdString();
        QVERIFY(user.recipe().sources[0].settings == settings && user.inspection().shown()->ownArt);
        user.press(Qt::CTRL | Qt::Key_1);
        QVERIFY(user.window().findChild<QAction*>("surveyPage")->isEnabled());
    }

    void whatIfWorksOnPrefabs() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder));
        user.settle();
        user.clickTab("What If");
        user.choose("whatIfUnused", "Forbid them");
        user.settle();
        QCOMPARE(user.textOf("whatIfResult"), "Nothing counted");
        user.choose("whatIfUnused", "Keep them open");
        user.settle();
        VERIFY_CONTAINS(user.textOf("whatIfResult"), "→");
    }
};

const SuiteEntry<RoomsTest> roomsTest;

} // namespace mortar::test

#include "rooms_test.moc"
