#include "libcore/io/draw/colours.h"
#include "libui/dungeon/inspection.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/ui/editing_jobs.h"
#include "tests/ui/jobs.h"

#include <QGraphicsView>

namespace mortar::test {

namespace {

/// How many tiles of a walk have a pixel of the walk's colour on the screen.
int tilesDrawnOf(Driver& user, const std::vector<Point>& walk) {
    auto* view = user.find<QGraphicsView>("map");
    const QImage screen = view->viewport()->grab().toImage();
    return static_cast<int>(std::count_if(walk.begin(), walk.end(), [&](Point tile) {
        const QPoint middle = view->mapFromScene(QPointF(tile.x + 0.5, tile.y + 0.5));
        bool isDrawn = false;
        forEachPoint(Rect{middle.x() - 2, middle.y() - 2, 5, 5}, [&](Point pixel) {
            isDrawn = isDrawn || screen.pixelColor(pixel.x, pixel.y) == colours::path;
        });
        return isDrawn;
    }));
}

void verifyThatItIsDrawn(Driver& user, const std::vector<Point>& walk) {
    QVERIFY(walk.size() > 3);
    // Labels cover some of it.
    QVERIFY(2 * tilesDrawnOf(user, walk) > std::ssize(walk));
}

} // namespace

class ReasonsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void aBypassIsDrawnWithTheWalkRoundTheLock() {
        Driver user;
        user.document().changeRecipe(leakyKit(), {});
        user.settle();
        user.clickRow("attempts", 0);
        VERIFY_CONTAINS(user.textOf("verdictTitle"), "Bypass");
        verifyThatItIsDrawn(user, user.inspection().shown()->attempt.verdict.flaws.at(0).walk);
    }

    void anUnreachableKeyIsDrawnWithTheWalkThatComesNearest() {
        Driver user;
        lockAWingAndWallTheKeyIn(user);
        VERIFY_CONTAINS(user.textOf("verdictTitle"), "Unreachable");
        verifyThatItIsDrawn(user,
                            user.inspection().shown()->attempt.verdict.flawOf(Outcome::unreachable())->walk);
    }

    void aKeyThatIsLeftBehindIsShownAndThenHandedOver() {
        Driver user;
        Recipe recipe = chainOf(4);
        recipe.rooms[1].gives = recipe.links[2].gate.lock = {"bow"};
        recipe.links[1].gate.way = Way::Forward;
        user.document().changeRecipe(recipe, {});
        user.command("Recipe");
        user.settle();
        user.click("showSoftLock");
        verifyThatItIsDrawn(user, user.inspection().shown()->attempt.verdict.stuckWalk);

        user.command("Recipe");
        user.clickTab("Keys");
        user.click("keyHandedOver");
        user.settle();
        QCOMPARE(user.recipe().keySpec("bow").taken, Taken::OnEntering);
        QCOMPARE(user.textOf("proofVerdict"), "Safe");
    }
};

const SuiteEntry<ReasonsTest> reasonsTest;

} // namespace mortar::test

#include "reasons_test.moc"
