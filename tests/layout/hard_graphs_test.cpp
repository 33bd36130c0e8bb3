#include "libcore/generate/generation.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/survey/tally.h"
#include "libcore/verify/recipe/recipe_check.h"
#include "tests/support/always_true.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

double meanFootprint(Recipe recipe, Spread spread) {
    recipe.spread = spread;
    double sum = 0;
    for (int number = 0; number < 30; ++number)
        sum += static_cast<double>(replay(recipe, 1, number).layout.bounds().size().area());
    return sum / 30;
}

} // namespace

class HardGraphsTest : public QObject {
    Q_OBJECT

private slots:
    void moreFreedomIsNeverWorseAndSeedsStillDiffer() {
        for (const int most : {0, 1, 2, 4}) {
            const Recipe recipe = withFillers(lattice({6, 5}), 0, most);
            QVERIFY(survey(recipe, 1, 40).accepted() >= 38);
            std::set<std::size_t> roomCounts;
            for (Seed seed = 0; seed < 12; ++seed) {
                const Dungeon dungeon = generateDungeon(recipe, seed);
                QCOMPARE(brokenPromise(dungeon), "");
                roomCounts.insert(dungeon.layout().rooms.size());
            }
            QVERIFY(most == 0 || roomCounts.size() > 2);
        }
    }

    void bushyTreesAndTheLargestGraphsGrowCorridors() {
        QVERIFY(survey(withFillers(randomTree(1000, 1), 0, 3), 1, 10).accepted() >= 9);
        const Recipe largest = withFillers(randomRings(2400, 200, 1), 1, 1);
        QVERIFY(isSound(largest) && largest.mostRooms() > 4990);
        QVERIFY(findAccepted(largest, 1, 5).found);
    }

    void longChainsFold() {
        for (const int rooms : {200, 1000}) {
            for (int number = 0; number < 10; ++number) {
                const Size size = replay(chainOf(rooms), 1, number).layout.bounds().size();
                QVERIFY(size.area() < std::int64_t{20} * rooms && size.width < 2 * size.height &&
                        size.height < 2 * size.width);
            }
        }
    }

    void theSpreadSteersThePlan() {
        for (const Recipe& recipe :
             {chainOf(100), randomRings(100, 10, 1), withFillers(randomTree(40, 1), 0, 3)}) {
            const double natural = meanFootprint(recipe, Spread::Natural);
            QVERIFY(meanFootprint(recipe, Spread::Compact) < 0.85 * natural);
            QVERIFY(meanFootprint(recipe, Spread::Sprawling) > 1.15 * natural);
        }
    }

    void aPlanKeepsToItsBoxWithoutBeingRejected() {
        Recipe castle = builtInRecipe();
        castle.planner = PlannerKind::Backtrack;
        for (auto [recipe, box] :
             {std::pair(castle, Size{9, 8}), std::pair(chainOf(100), Size{100, 7}),
              std::pair(randomRings(100, 10, 1), Size{22, 36}),
              std::pair(randomTree(20, 1), Size{anyBox.width, 8}),
              std::pair(ofPrefabs(randomTree(12, 1), sourceOf(usualRooms()), 0, 3), Size{70, 50})}) {
            recipe.box = box;
            QVERIFY(isSound(recipe));
            int finished = 0;
            for (int number = 0; number < 30; ++number) {
                const Attempt attempt = replay(recipe, 1, number);
                QVERIFY(Rect::of(box).contains(attempt.layout.bounds()));
                finished += attempt.cornering ? 0 : 1;
            }
            QVERIFY2(finished >= 25, qPrintable(phrase("%1 in %2", finished, box)));
        }
    }

    void aBoxAndASpreadSurviveTheirFile() {
        Recipe recipe = chainOf(3);
        recipe.box = {7, 5};
        recipe.spread = Spread::Compact;
        QVERIFY(decodeProject(toBytes(printRecipe(recipe)), "r.json").project.recipe == recipe);
    }
};

const SuiteEntry<HardGraphsTest> hardGraphsTest;

} // namespace mortar::test

#include "hard_graphs_test.moc"
