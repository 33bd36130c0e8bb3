#include "libui/dungeon/map_view.h"
#include "libui/rooms/jump_view.h"
#include "libui/rooms/socket_view.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

void movePointer(QWidget* view, QPointF to, Qt::MouseButtons held) {
    QMouseEvent move(QEvent::MouseMove, to, view->mapToGlobal(to), Qt::NoButton, held, {});
    QApplication::sendEvent(view, &move);
}

void dragWithin(QWidget* view, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mousePress(view, Qt::LeftButton, modifiers, from.toPoint());
    movePointer(view, to, Qt::LeftButton);
    QTest::mouseRelease(view, Qt::LeftButton, modifiers, to.toPoint());
}

} // namespace

class MovementTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void draggingTheJumpChangesTheVerdict() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder, "mines"));
        user.press(Qt::CTRL | Qt::Key_4);
        auto* view = user.find<JumpView>("jumpView");
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("movementVerdict").contains("of attempts are accepted"), 30'000);
        dragWithin(view, view->placeOf(JumpView::Handle::Height, 3),
                   view->placeOf(JumpView::Handle::Height, 4));
        QCOMPARE(user.recipe().movement.gait.jumpHeight, 4);
        QTRY_VERIFY(user.textOf("movementVerdict").contains("has the gate \"boots\""));
        user.press(QKeySequence::Undo);
        QTRY_VERIFY(user.textOf("movementVerdict").contains("accepted", Qt::CaseInsensitive));
        user.choose("gait", "boots");
        dragWithin(view, view->placeOf(JumpView::Handle::Length, 4),
                   view->placeOf(JumpView::Handle::Length, 6));
        QVERIFY(user.recipe().movement.abilities.at("boots") == (Ability{.jumpHeight = 5, .jumpLength = 6}));
    }

    void aPrefabShowsItsWaysAndTakesADeclaredOne() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder, "mines"));
        user.press(Qt::CTRL | Qt::Key_4);
        user.type("prefabFilter", "cliff");
        user.clickRow("prefabs", 0);
        user.choose("socket", "left at 0, 7");
        auto* view = user.find<SocketView>("socketView");
        QTRY_VERIFY(view->marks().describe().contains("right (with boots)"));
        const Point top{7, 5};
        movePointer(view, view->placeOf({3, 7}), {});
        QVERIFY(includes(view->marks().litPlaces(), Point{3, 9}) &&
                !includes(view->marks().litPlaces(), top));

        dragWithin(view, view->placeOf({3, 9}), view->placeOf(top), Qt::ShiftModifier);
        QTRY_VERIFY(view->marks().describe().endsWith("gets to: right."));
        user.choose("wayNeeds", "boots");
        QTRY_VERIFY(view->marks().describe().contains("right (with boots)"));
        user.click("removeWay");
        QVERIFY(user.recipe().sources[0].settings.corrections.empty());
    }

    void thePlayerJumpsAndComesDownAgain() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder, "mines"));
        user.settle();
        user.press(Qt::CTRL | Qt::Key_1);
        user.command("walk");
        const std::optional<Walk>& walk = user.find<MapView>("map")->walk();
        QVERIFY(walk.has_value());
        const Point start = walk.value().position();
        QTest::keyClick(user.find("map"), Qt::Key_Space);
        QVERIFY(walk.value().isInAir());
        QTRY_VERIFY(!walk.value().isInAir());
        QVERIFY(walk.value().position() == start && walk.value().steps() > 0);
    }
};

const SuiteEntry<MovementTest> movementTest;

} // namespace mortar::test

#include "movement_test.moc"
