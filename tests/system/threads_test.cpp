#include "libcore/io/threads.h"
#include "tests/support/suite.h"

#include <numeric>

namespace mortar::test {

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void eachCallIsMadeOnceOnAnyThreads() {
        for (const Effort& effort : {Effort(), onThreads(1), onThreads(4)}) {
            std::vector<int> calls(1000);
            effort.forEach(1000, [&calls](int call) { ++calls[call]; });
            QCOMPARE(calls, std::vector<int>(1000, 1));
        }
    }

    void theEarliestFailureIsThrown() {
        const auto work = [](int call) {
            if (call >= 17)
                throw JobError(Message(call));
        };
        QCOMPARE(errorOf<JobError>([&] { onThreads(4).forEach(100, work); }), "17");
    }

    void afterAStopTheCallsThatWereMadeAreTheFirst() {
        std::stop_source stop;
        std::vector<int> calls(100'000);
        onThreads(4, stop.get_token()).forEach(100'000, [&](int call) {
            calls[call] = 1;
            if (call >= 500)
                stop.request_stop();
        });
        QVERIFY(calls[500] == 1 && calls.back() == 0 && std::is_sorted(calls.rbegin(), calls.rend()));
    }
};

const SuiteEntry<ThreadsTest> threadsTest;

} // namespace mortar::test

#include "threads_test.moc"
