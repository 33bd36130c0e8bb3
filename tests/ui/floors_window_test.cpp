#include "libui/dungeon/map_view.h"
#include "tests/support/editing.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/ui/editing_jobs.h"

#include <QtWidgets>

namespace mortar::test {

class FloorsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void floorsAreSwitchedStackedAndWalked() {
        Driver user;
        user.command("Undercroft");
        user.settle();
        user.command("Dungeon");
        const Inspection& inspection = user.inspection();
        user.press(Qt::Key_PageDown, 3);
        QCOMPARE(user.find<QComboBox>("floor")->currentText(), "Floor -2: Crypt");
        user.press(Qt::Key_PageUp);
        QCOMPARE(inspection.floor(), -1);

        user.press(Qt::Key_A);
        QVERIFY(inspection.isStacked());
        auto* map = user.find<MapView>("map");
        user.clickAt("map", map->sight().center() + QPointF(0, map->sight().height() / 4));
        QVERIFY(!inspection.isStacked());
        QCOMPARE(inspection.floor(), -2);

        user.press(Qt::Key_W);
        const Dungeon& dungeon = *inspection.shown();
        constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
        std::set<int> seen;
        for (const Point tile : dungeon.exitPath.tiles()) {
            if (const int side = positionOf(stepOfSide, tile - map->walk()->position()); side != none)
                QTest::keyClick(map, arrows[side]);
            QCOMPARE(inspection.floor(), dungeon.contents.floors.floorAt(map->walk()->position()));
            seen.insert(inspection.floor());
        }
        QCOMPARE(seen.size(), 3U);
        QVERIFY(map->walk()->position() == dungeon.objectOf(exitType)->box.origin());
    }

    void aCellarIsAddedToTheCastleAndDeleted() {
        Driver user;
        user.press(Qt::Key_D);
        const std::size_t rooms = user.inspection().shown()->layout().rooms.size();
        user.clickAt("map", placeInRoom(user, "shop"));
        user.click("addStairsDownButton");
        user.settle();
        QCOMPARE(user.inspection().floor(), -1);
        QCOMPARE(user.inspection().shown()->layout().rooms.size(), rooms + 1);
        user.press(Qt::Key_Insert);
        user.settle();
        QCOMPARE(user.inspection().shown()->layout().rooms.back().floor, -1);
        QCOMPARE(faultsOf(*user.inspection().shown()), "");
        user.press(Qt::Key_Delete);
        QCOMPARE(user.inspection().shown()->layout().rooms.size(), rooms + 1);
        user.press(QKeySequence::Undo, 3);
        user.settle();
        QCOMPARE(user.inspection().floor(), 0);
        QCOMPARE(user.inspection().shown()->layout().rooms.size(), rooms);
    }

    void aLinkBecomesStairsAndItsFloorGetsAName() {
        Driver user;
        user.document().changeRecipe(chainOf(2), {});
        user.command("Recipe");
        user.clickAt("graph", (user.placeOfRoom("r0") + user.placeOfRoom("r1")) / 2);
        user.choose("linkStairs", "Stairs down");
        user.click("reverseLink");
        QCOMPARE(floorsOf(user.recipe()), (std::vector{0, -1}));
        user.choose("floorOfRecipe", "Floor -1");
        user.type("floorName", "<b>Cellar");
        user.pickFrom("floorPalettes", "moss");
        user.settle();
        QCOMPARE(user.recipe().floors.at(-1).name, "<b>Cellar");
        QCOMPARE(user.inspection().look().on(-1).palette.name, "moss");
    }

    void anUnderpassIsOfferedAndApplied() {
        Driver user;
        std::vector<Link> links;
        for (int link = 0; link < 9; ++link)
            links.push_back({link / 3, 3 + link % 3, 0, 6});
        user.document().changeRecipe(graphRecipe(6, links), {});
        user.command("Recipe");
        user.click("addUnderpass");
        user.settle();
        QVERIFY(!user.document().hasFaults());
        QCOMPARE(user.inspection().shown()->layout().floors.lowest, -1);
    }
};

const SuiteEntry<FloorsWindowTest> floorsWindowTest;

} // namespace mortar::test

#include "floors_window_test.moc"
