#include "libcore/io/json/project_loading.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libui/widgets/zoom_view.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

void choose(Driver& user, const QStringList& rooms) {
    for (const QString& room : rooms)
        user.drag("graph", user.placeOfRoom(room), user.placeOfRoom(room),
                  room == rooms[0] ? Qt::NoModifier : Qt::ControlModifier);
}

} // namespace

class GraphEditingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void aLassoChoosesRoomsThatMoveAndGoTogether() {
        Driver user;
        user.command("Recipe");
        const Recipe before = user.recipe();
        const QPointF shop = user.placeOfRoom("shop");
        const QPointF key = user.placeOfRoom("key");
        const QPointF start = user.placeOfRoom("start");
        user.drag("graph", shop - QPointF(90, 30), key + QPointF(0, 40));
        user.drag("graph", shop, shop + QPointF(0, 100));
        QVERIFY(user.placeOfRoom("key").y() > key.y() + 90 && user.placeOfRoom("start") == start);
        user.press(QKeySequence::Delete);
        QCOMPARE(user.recipe().rooms.size(), before.rooms.size() - 2);
        user.press(QKeySequence::Undo, 2);
        QVERIFY(user.recipe() == before);
    }

    void duplicatesKeepTheirLinksAndTheExitStaysTheExit() {
        Driver user;
        user.command("Recipe");
        const Recipe before = user.recipe();
        choose(user, {"rest", "shop", "key"});
        user.press(Qt::CTRL | Qt::Key_D);
        const Recipe& after = user.recipe();
        QCOMPARE(after.rooms.size(), before.rooms.size() + 3);
        QCOMPARE(after.links.size(), before.links.size() + 2);
        QCOMPARE(after.rooms.back().name, "boss");
        QVERIFY(after.rooms[after.links.back().from].name.starts_with("rest") &&
                after.links.back().from >= before.exitSpec());
        user.press(QKeySequence::Delete);
        QVERIFY(roomNames(user.recipe()) == roomNames(before) && user.recipe().links == before.links);
    }

    void roomsArePastedIntoAnotherProjectWithTheirKeys() {
        Driver user;
        user.command("Shrine");
        user.command("Recipe");
        const Recipe shrine = user.recipe();
        user.press(QKeySequence::SelectAll);
        user.press(QKeySequence::Copy);
        user.command("Empty Recipe");
        user.press(QKeySequence::Paste);
        QCOMPARE(user.recipe().rooms.size(), shrine.rooms.size() + 2);
        QCOMPARE(user.recipe().links.size(), shrine.links.size() + 1);
        for (const auto& [name, key] : shrine.keys)
            QVERIFY(!key.spent || user.recipe().keys.at(name).spent);

        QVERIFY(user.recipe().own.tiles == shrine.own.tiles && !shrine.own.tiles.own.empty());
        QVERIFY(decodeProject(toBytes(printRecipe(user.recipe())), "r").project.recipe == user.recipe());

        QApplication::clipboard()->setText("a shopping list");
        user.answerMessage("OK");
        user.press(QKeySequence::Paste);
        VERIFY_CONTAINS(user.lastMessage(), "no rooms on the clipboard");
    }

    void onlyRoomsAreCutAndOnlyTheLeftButtonAddsOne() {
        Driver user;
        user.command("Recipe");
        const Recipe before = user.recipe();
        const Link& link = before.links[0];
        user.clickAt("graph", (user.placeOfRoom(toText(before.rooms[link.from].name)) +
                               user.placeOfRoom(toText(before.rooms[link.to].name))) /
                                  2);
        QVERIFY(user.find("reverseLink")->isVisible());
        user.press(QKeySequence::Cut);
        QTest::mouseDClick(user.find<QGraphicsView>("graph")->viewport(), Qt::MiddleButton, {}, {5, 5});
        QVERIFY(user.recipe() == before);
    }

    void alignedRoomsDoNotCoverEachOther() {
        Driver user;
        user.command("Recipe");
        const QStringList rooms{"start", "hallway", "key"};
        choose(user, rooms);
        user.command("alignInRow");
        user.command("spaceRooms");
        const QPointF step = user.placeOfRoom(rooms[1]) - user.placeOfRoom(rooms[0]);
        QVERIFY(step.y() == 0 && step.x() > 116);
        QCOMPARE(user.placeOfRoom(rooms[2]), user.placeOfRoom(rooms[1]) + step);
    }

    void aRoomAmongThreeHundredIsFoundByName() {
        Driver user;
        user.command("Recipe");
        Recipe recipe = randomRings(300, 10, 1);
        recipe.rooms[222].name = "vault of echoes";
        user.document().changeRecipe(recipe, {});
        user.onDialog([&user] { user.write("echo"); });
        user.press(QKeySequence::Find);
        const auto* graph = user.find<ZoomView>("graph");
        std::set<std::pair<int, int>> places;
        for (const Point place : arrangeRooms(recipe))
            places.emplace(place.x, place.y);
        QCOMPARE(places.size(), recipe.rooms.size());
        QCOMPARE(user.textOf("roomName"), "vault of echoes");
        QVERIFY(graph->zoom() >= 0.8 && graph->sight().contains(user.placeOfRoom("vault of echoes")));
    }
};

const SuiteEntry<GraphEditingTest> graphEditingTest;

} // namespace mortar::test

#include "graph_editing_test.moc"
