#include "libcore/generate/generation.h"
#include "libcore/io/export_job.h"
#include "libcore/io/threads.h"
#include "libcore/survey/tally.h"
#include "tests/support/folder.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {

class SharedWorkTest : public QObject {
    Q_OBJECT

private slots:
    /// First, so that the threads also meet in reading the built-in art.
    void aBatchIsTheSameOnAnyThreads() {
        const Recipe recipe = builtInRecipe("tutorial");
        const auto written = [&recipe](const Effort& effort) {
            const Folder folder;
            const Batch batch{8,
                              [&recipe](int index) {
                                  return Pin{std::make_shared<const Dungeon>(generateDungeon(recipe, index))};
                              },
                              [](int index) { return static_cast<Seed>(index); }, folder / "index.csv"};
            int done = 0;
            exportBatch(batch, {}, {{folder / "{n}.tmj", folder / "{n}.ldtk"}}, effort,
                        [&done](int count) { done = count; });
            return std::pair(done, folder.contents());
        };
        const auto together = written(onThreads(4));
        QCOMPARE(together.first, 8);
        QVERIFY(together == written({}));
    }

    void soAreASurveyAndItsSeeds() {
        const Recipe temple = builtInRecipe("temple");
        QVERIFY(survey(temple, 1, 3000, onThreads(4)) == survey(temple, 1, 3000));
        QCOMPARE(measureSeeds(temple, 1, 20, onThreads(4)).back().values,
                 measureSeeds(temple, 1, 20).back().values);
    }
};

const SuiteEntry<SharedWorkTest> sharedWorkTest;

} // namespace mortar::test

#include "shared_work_test.moc"
