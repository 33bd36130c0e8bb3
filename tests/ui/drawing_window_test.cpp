#include "libui/dungeon/map_view.h"
#include "tests/support/editing.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/ui/editing_jobs.h"

#include <QtWidgets>

namespace mortar::test {

class DrawingWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void corridorsAreSwitchedOnAndFollowADraggedRoom() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder));
        user.command("Recipe");
        user.click("routedCorridors");
        user.type("corridorsWidth", "3");
        user.settle();
        const auto corridors = [&user] {
            return std::ranges::count(user.inspection().shown()->layout().rooms, "corridor", &Room::kind);
        };
        QCOMPARE(corridors(), std::ssize(user.recipe().links));

        user.clickAt("graph", (user.placeOfRoom("stairs") + user.placeOfRoom("hall")) / 2);
        user.choose("linkCorridor", "Of pieces");
        user.settle();
        QCOMPARE(corridors(), std::ssize(user.recipe().links) - 1);

        user.command("Dungeon");
        const auto dungeon = user.inspection().shown();
        const Point away = stepTowards(
            std::ranges::find(dungeon->layout().doors, roomNamed(*dungeon, "lair"), &Door::to)->side);
        const QPointF place = placeInRoom(user, "lair");
        user.drag("map", place, place + middleOfTile(away + away + away) - middleOfTile({}));
        user.settle();
        QCOMPARE(user.textOf("verdictTitle"), "Edited: Sound");
    }

    void artIsPickedFromTheTileset() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder));
        user.command("Rooms");
        user.command("artPage");
        const auto settings = [&user] { return user.recipe().sources[0].settings; };
        user.choose("artFor", "Unused sockets");
        QWidget* tiles = user.find("artTiles");
        QTest::mousePress(tiles, Qt::LeftButton, {}, {60, 10});
        QTest::mouseMove(tiles, {110, 10});
        QTest::mouseRelease(tiles, Qt::LeftButton, {}, {110, 10});
        QVERIFY(settings().doors.back().state == DoorState::Unused &&
                settings().doors.back().tiles.first == 1 &&
                settings().doors.back().tiles.size == (Size{2, 1}));
        user.choose("artFor", "key");
        QTest::mouseClick(tiles, Qt::LeftButton, {}, {160, 10});
        QCOMPARE(settings().pictures.at("key").first, 3);
        user.settle();
        QVERIFY(includes(user.inspection().shown()->ownArt->kit.layers, "door art", &MapLayer::name));
        user.choose("artBy", "Mortar's picture");
        QVERIFY(!settings().pictures.contains("key"));
    }

    void aPrefabIsPaintedWithItsOwnTerrain() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder));
        user.settle();
        user.command("Dungeon");
        user.find("map")->setFocus();
        user.press(Qt::Key_B);
        user.clickRow("mapBrushes", 2);
        VERIFY_CONTAINS(user.find<QListWidget>("mapBrushes")->currentItem()->text(), "Wall");
        const auto walls = [&user] {
            const Map& map = *user.inspection().shown()->ownArt;
            int count = 0;
            map.forEachTile(positionOf(map.kit.layers, "walls", &MapLayer::name),
                            roomNamed(*user.inspection().shown(), "lair"),
                            [&count](const PlacedTile& /*placed*/) { ++count; });
            return count;
        };
        const int before = walls();
        user.clickAt("map", placeInRoom(user, "lair"));
        user.settle();
        QVERIFY(walls() > before);
    }

    void roomsAreGivenAShape() {
        Driver user;
        user.document().changeRecipe(chainOf(3), {});
        user.command("Recipe");
        user.click("recipeShapes4");
        user.settle();
        QVERIFY(!user.document().hasFaults());
        QCOMPARE(
            std::ranges::count(user.inspection().shown()->layout().rooms, RoomShape::Chasm, &Room::shape), 3);
    }
};

const SuiteEntry<DrawingWindowTest> drawingWindowTest;

} // namespace mortar::test

#include "drawing_window_test.moc"
