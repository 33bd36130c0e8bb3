#include "libcore/base/geometry/sparse_grid.h"
#include "libcore/base/random.h"
#include "tests/support/suite.h"

namespace mortar::test {

class SparseGridTest : public QObject {
    Q_OBJECT

private slots:
    /// The planner's board once folded the plane into a table, in which far cells met.
    void holdsWhatAMapHoldsHoweverFarApart() {
        Random random(1, Stream::Art);
        SparseGrid<int> grid(-1);
        for (const int reach : {3, 100, 20'000, 40}) {
            std::map<std::pair<int, int>, int> slow;
            const auto somewhere = [&] {
                return Point{random.between(-reach, reach), random.between(-reach, reach)};
            };
            grid.clear();
            for (int value = 0; value < 3000; ++value) {
                const Point p = somewhere();
                grid.set(p, slow[{p.x, p.y}] = value);
            }
            for (const auto& [place, value] : slow)
                QCOMPARE((grid[{place.first, place.second}]), value);
            const Rect area{-70, -45, 131, 99};
            std::vector<int> visited;
            grid.forEachSet(area, [&](Point p, int value) {
                visited.insert(visited.end(), {p.x, p.y, value});
            });
            std::vector<int> expected;
            forEachPoint(area, [&](Point p) {
                if (slow.contains({p.x, p.y}))
                    expected.insert(expected.end(), {p.x, p.y, slow.at({p.x, p.y})});
            });
            QVERIFY(visited == expected);
            for (int round = 0; round < 30'000; ++round)
                if (const Point p = somewhere(); !slow.contains({p.x, p.y}))
                    QCOMPARE(grid[p], -1);
        }
    }
};

const SuiteEntry<SparseGridTest> sparseGridTest;

} // namespace mortar::test

#include "sparse_grid_test.moc"
