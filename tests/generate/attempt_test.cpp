#include "libcore/explain/verdict_words.h"
#include "libcore/generate/attempt.h"
#include "libcore/verify/connectivity.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <set>

namespace mortar::test {
namespace {

QStringList namesOf(const Layout& layout, const std::vector<int>& rooms) {
    QStringList names;
    for (const int room : rooms)
        names.push_back(textOf(roomName(layout, room)));
    return names;
}

} // namespace

class AttemptTest : public QObject {
    Q_OBJECT

private slots:
    void corneringNamesRealBlockersAndTellsLuckFromADeadEnd() {
        const Recipe castle = builtInRecipe();
        std::set<bool> kinds;
        std::size_t mostBlockers = 0;
        for (int number = 0; number < 400; ++number) {
            const Attempt attempt = replay(castle, 9, number);
            if (!attempt.cornering)
                continue;
            QCOMPARE(attempt.cornering->probes.size(), 10U);
            for (const Probe& probe : attempt.cornering->probes) {
                const std::vector<int> blockers =
                    blockersOf(attempt.layout, attempt.cornering->anchor, probe);
                for (int id = 0; id < std::ssize(attempt.layout.rooms); ++id)
                    QCOMPARE(std::count(blockers.begin(), blockers.end(), id) == 1,
                             attempt.layout.rooms[id].box.overlaps(probe.box));
                QVERIFY(attempt.layout.rooms.at(probe.blockedBy).box.overlaps(probe.box));
                mostBlockers = std::max(mostBlockers, blockers.size());
            }
            for (const Rect& place : attempt.cornering->freePlaces)
                for (const Room& room : attempt.layout.rooms)
                    QVERIFY(!room.box.overlaps(place));
            const bool deadEnd = attempt.cornering->freePlaces.empty();
            kinds.insert(deadEnd);
            VERIFY_CONTAINS(explainOutcome(castle, attempt, attempt.outcome()),
                            deadEnd ? "places are taken" : "bad luck");
        }
        QCOMPARE(kinds.size(), 2U);
        QVERIFY(mostBlockers > 2);
    }

    void switchingRulesOffChangesNoPlan() {
        const Recipe castle = builtInRecipe();
        Recipe lawless = castle;
        for (Rule& rule : lawless.rules)
            rule.enabled = false;
        for (int number = 0; number < 200; ++number) {
            const Attempt attempt = replay(lawless, 4, number);
            QVERIFY(attempt.layout == replay(castle, 4, number).layout);
            QCOMPARE(attempt.isAccepted(), !attempt.cornering);
        }
    }

    void theGraphKnowsDetoursDeadEndsAndChokePoints() {
        const Recipe recipe = recipeOf(R"("planner": "restart",
        "rooms": [{"name": "in"}, {"name": "hall"}, {"name": "vault", "gives": "k"}, {"name": "attic"}, {"name": "out"}],
        "links": [{"from": "in", "to": "hall"}, {"from": "hall", "to": "vault"}, {"from": "in", "to": "attic"},
                  {"from": "hall", "to": "out", "lock": "k"}])");
        const Layout layout = replay(recipe, 1, findAccepted(recipe, 1, 100).acceptedNumber()).layout;
        const Connectivity model = analyseConnectivity(layout);
        QCOMPARE(namesOf(layout, roomsOf(model.criticalPath.value())).join(u' '), "in hall vault hall out");
        QCOMPARE(namesOf(layout, model.deadEnds).join(u' '), "vault attic");
        QCOMPARE(namesOf(layout, model.chokePoints).join(u' '), "hall");
        QCOMPARE(model.depth, (std::vector{0, 1, 2, 1, 2}));
    }
};

const SuiteEntry<AttemptTest> attemptTest;

} // namespace mortar::test

#include "attempt_test.moc"
