#include "libcore/base/random.h"
#include "libcore/progression/critical_walk.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <set>

namespace mortar::test {
namespace {

using Held = std::set<std::string>;

/// A tree with a few more links. Each key locks one link, and mostly lies before it.
Recipe randomLocks(int keys, Random& random) {
    Recipe recipe = randomTree(2 * keys + 2, static_cast<Seed>(random.next()));
    for (int key = 0; key < keys; ++key) {
        Link& link = recipe.links[2 * key + 1];
        link.lock = "key " + std::to_string(key);
        std::string& gift =
            recipe.rooms[random.below(random.below(4) == 0 ? recipe.exitSpec() : link.to)].gives;
        gift = gift.empty() ? link.lock : gift;
    }
    for (int more = random.below(3); more > 0; --more)
        recipe.links.push_back({random.below(recipe.exitSpec()), random.below(recipe.exitSpec())});
    return recipe;
}

bool isOpen(const Recipe& recipe, int from, int to, const Held& held) {
    return std::any_of(recipe.links.begin(), recipe.links.end(), [&](const Link& link) {
        return std::minmax(link.from, link.to) == std::minmax(from, to) &&
               (link.lock.empty() || held.contains(link.lock));
    });
}

bool canBeWalked(const Recipe& recipe, const std::vector<int>& walk) {
    Held held;
    for (std::size_t step = 1; step < walk.size(); ++step) {
        held.insert(recipe.rooms[walk[step - 1]].gives);
        if (!isOpen(recipe, walk[step - 1], walk[step], held))
            return false;
    }
    return walk.front() == 0 && walk.back() == recipe.exitSpec();
}

/// The doors to the exit, by trying every state; `none` if there is no way.
int slowDistance(const Recipe& recipe) {
    std::set<std::pair<int, Held>> seen;
    std::vector<std::pair<int, Held>> front{{0, {}}};
    for (int doors = 0; !front.empty(); ++doors) {
        for (auto& [room, held] : std::exchange(front, {})) {
            if (room == recipe.exitSpec())
                return doors;
            held.insert(recipe.rooms[room].gives);
            held.erase("");
            for (int next = 0; next <= recipe.exitSpec(); ++next)
                if (isOpen(recipe, room, next, held) && seen.emplace(next, held).second)
                    front.emplace_back(next, held);
        }
    }
    return none;
}

} // namespace

class CriticalWalkTest : public QObject {
    Q_OBJECT

private slots:
    void withFewKeysItIsTheShortest() { compareWithSlowSearch(1, 10); }
    void withManyItStillKeepsToTheLocksAndFindsAWayIfThereIsOne() { compareWithSlowSearch(11, 14); }

    void withManyItMakesNoDetourForAKeyThatOpensNothing() {
        // A corridor of 12 locks, each of whose keys lies just before it, and a further key in a side room.
        Recipe recipe = graphRecipe(15, {{0, 13}});
        recipe.rooms[13].gives = "idle";
        std::vector<int> wanted;
        for (int room = 0; room <= 12; ++room) {
            recipe.links.push_back(
                {room, room == 12 ? 14 : room + 1, 0, 0, recipe.rooms[room].gives = std::to_string(room)});
            wanted.push_back(room);
        }
        wanted.push_back(14);
        QCOMPARE(criticalWalk(Maze::of(recipe), 14), wanted);
    }

private:
    static void compareWithSlowSearch(int leastKeys, int mostKeys) {
        std::set<bool> winnable;
        for (Seed seed = 0; seed < 300; ++seed) {
            Random random(seed, Stream::Art);
            const Recipe recipe = randomLocks(random.between(leastKeys, mostKeys), random);
            const Maze maze = Maze::of(recipe);
            const std::vector<int> walk = criticalWalk(maze, recipe.exitSpec());
            const int shortest = slowDistance(recipe);
            winnable.insert(shortest != none);
            QCOMPARE(findsShortestWalk(maze.keys()), mostKeys <= 10);
            QCOMPARE(bool{explore(maze).reached.back()}, shortest != none);
            QCOMPARE(walk.empty(), shortest == none);
            QVERIFY(walk.empty() || canBeWalked(recipe, walk));
            QVERIFY(mostKeys > 10 || std::ssize(walk) - 1 == shortest);
        }
        QCOMPARE(winnable.size(), 2U);
    }
};

const SuiteEntry<CriticalWalkTest> criticalWalkTest;

} // namespace mortar::test

#include "critical_walk_test.moc"
