#include "libcore/base/random.h"
#include "libcore/base/simd.h"
#include "tests/support/suite.h"

#include <bit>

namespace mortar::test {
namespace {

template <typename Vector>
auto resultsOf(std::array<std::uint64_t, 2> first, std::array<std::uint64_t, 2> second) {
    const auto one = std::bit_cast<Vector>(first);
    const auto other = std::bit_cast<Vector>(second);
    const auto bits = [](auto vector) { return std::bit_cast<std::array<std::uint64_t, 2>>(vector); };
    return std::array{bits(one + other), bits(one - other), bits(one & ~other), bits(one | other),
                      bits(one << 3),    bits(one >> 5),    bits(one + 7),      bits((one & other) == 0)};
}

} // namespace

class SimdTest : public QObject {
    Q_OBJECT

private slots:

    void thePlainVectorsDoWhatTheBuiltInOnesDo() {
        Random random(1, Stream::Art);
        for (int round = 0; round < 100; ++round) {
            const std::array one{random.next(), random.next()};
            const std::array other{random.next(), random.next()};
            QVERIFY(resultsOf<Bytes16>(one, other) == resultsOf<PlainVector<std::uint8_t>>(one, other));
            QVERIFY(resultsOf<Shorts8>(one, other) == resultsOf<PlainVector<std::uint16_t>>(one, other));
            using Plain = PlainVector<std::uint32_t>;
            QVERIFY(resultsOf<Words4>(one, other) == resultsOf<Plain>(one, other));
            const Words4 builtIn =
                shuffled<0, 4, 3, 6>(std::bit_cast<Words4>(one), std::bit_cast<Words4>(other));
            const Plain plain = shuffled<0, 4, 3, 6>(std::bit_cast<Plain>(one), std::bit_cast<Plain>(other));
            QVERIFY(std::bit_cast<Plain>(builtIn).items == plain.items);
        }
    }
};

const SuiteEntry<SimdTest> simdTest;

} // namespace mortar::test

#include "simd_test.moc"
