#include "libcore/base/random.h"
#include "libcore/verify/connectivity.h"
#include "libcore/verify/locks/shortest_walk.h"
#include "tests/support/recipes.h"
#include "tests/support/slow_player.h"
#include "tests/support/suite.h"

#include <set>

namespace mortar::test {
namespace {

/// A tree with a few more links. Each key locks one link, and mostly lies before it.
Recipe randomLocks(int keys, Random& random) {
    Recipe recipe = randomTree(2 * keys + 2, static_cast<Seed>(random.next()));
    for (int key = 0; key < keys; ++key) {
        Link& link = recipe.links[2 * key + 1];
        link.gate.lock = {"key " + std::to_string(key)};
        recipe.rooms[random.below(random.below(4) == 0 ? recipe.exitSpec() : link.to)].gives.push_back(
            link.gate.lock[0]);
    }
    for (int more = random.below(3); more > 0; --more)
        recipe.links.push_back({random.below(recipe.exitSpec()), random.below(recipe.exitSpec())});
    return recipe;
}

} // namespace

class CriticalWalkTest : public QObject {
    Q_OBJECT

private slots:
    void withFewKeysItIsTheShortest() { compareWithSlowSearch(1, 10); }
    void withManyItStillKeepsToTheLocksAndFindsAWayIfThereIsOne() { compareWithSlowSearch(12, 13); }

    void withManyItMakesNoDetourForAKeyThatOpensNothing() {
        // A corridor of 12 locks, each of whose keys lies just before it, and a further key in a side room.
        Recipe recipe = graphRecipe(15, {{0, 13}});
        recipe.rooms[13].gives = {"idle"};
        std::vector<int> wanted;
        for (int room = 0; room <= 12; ++room) {
            recipe.rooms[room].gives = {std::to_string(room)};
            recipe.links.push_back({room, room == 12 ? 14 : room + 1, 0, 0, {recipe.rooms[room].gives}});
            wanted.push_back(room);
        }
        wanted.push_back(14);
        const LockGraph lockGraph = LockGraph::of(recipe);
        QCOMPARE(roomsOf(shortestWalk(lockGraph, lockGraph.newPlayer(), 14).value()), wanted);
    }

    void spentKeysAndOneWayDoorsCount() {
        for (Seed seed = 0; seed < 1500; ++seed)
            compare(randomPuzzle(seed));
    }

private:
    static bool compare(const Recipe& recipe) {
        const LockGraph lockGraph = LockGraph::of(recipe);
        const SlowPlayer slow(recipe, SlowPlayer::Care::Careful);
        const std::optional<Steps> walk = shortestWalk(lockGraph, lockGraph.newPlayer(), lockGraph.exit);
        [&] {
            QCOMPARE(walk.has_value(), slow.distanceToExit() != none);
            QVERIFY(!walk || slow.after(*walk) == SlowPlayer::Ending::Won);
            QVERIFY(!walk || !findsShortestWalk(lockGraph) || std::ssize(*walk) == slow.distanceToExit());
        }();
        return walk.has_value();
    }

    static void compareWithSlowSearch(int leastKeys, int mostKeys) {
        std::set<bool> winnable;
        for (Seed seed = 0; seed < 100; ++seed) {
            Random random(seed, Stream::Art);
            const Recipe recipe = randomLocks(random.between(leastKeys, mostKeys), random);
            QCOMPARE(findsShortestWalk(LockGraph::of(recipe)), mostKeys <= 10);
            winnable.insert(compare(recipe));
        }
        QCOMPARE(winnable.size(), 2U);
    }
};

const SuiteEntry<CriticalWalkTest> criticalWalkTest;

} // namespace mortar::test

#include "critical_walk_test.moc"
