#include "libcore/base/random.h"
#include "tests/support/suite.h"

#include <set>

namespace mortar::test {

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void outputsAreTheSameEverywhere() {
        Random random(42, Stream::Layout, 7);
        QCOMPARE(random.next(), std::uint64_t{0xb8ec4a9fd2efc2e8});
        QCOMPARE(random.below(1000), 178);
    }

    void aBagDealsEachNumberOnceBeforeAnyTwice() {
        Random random(1, Stream::Patterns);
        Bag bag(5);
        for (int round = 0; round < 50; ++round) {
            std::set<int> dealt;
            for (int draw = 0; draw < 5; ++draw)
                dealt.insert(bag.draw(random));
            QCOMPARE(dealt, (std::set{0, 1, 2, 3, 4}));
        }
    }
};

const SuiteEntry<RandomTest> randomTest;

} // namespace mortar::test

#include "random_test.moc"
