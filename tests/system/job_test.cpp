#include "libui/shell/job.h"
#include "tests/support/suite.h"

#include <atomic>
#include <future>

namespace mortar::test {

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void workThatIsSlowToStopHoldsNobodyUp() {
        std::promise<void> release;
        const auto started = std::make_shared<std::promise<void>>();
        bool arrived = false;
        {
            ui::Job job([](const Message& /*failure*/) {});
            job.start([started, &arrived,
                       released = release.get_future().share()](const ui::Job::Channel& channel) {
                started->set_value();
                released.wait();
                channel.send([&arrived] { arrived = true; });
            });
            started->get_future().wait();
        }
        release.set_value();
        QTest::qWait(20);
        QVERIFY(!arrived);
    }

    void whateverTheWorkThrowsIsShown() {
        QString shown;
        ui::Job job([&shown](const Message& failure) { shown = textOf(failure); });
        const auto failWith = [&](const auto& exception) {
            job.start([exception](const ui::Job::Channel& /*channel*/) { throw exception; });
            while (job.isRunning())
                QTest::qWait(1);
            return shown;
        };
        QCOMPARE(failWith(JobError(Message("no luck"))), "no luck");
        VERIFY_CONTAINS(failWith(std::bad_alloc()), "not enough memory");
        VERIFY_CONTAINS(failWith(std::logic_error("oops")), "a bug in Mortar: oops");
        VERIFY_CONTAINS(failWith(42), "a bug in Mortar.");
    }

    void onlyTheLatestWorkIsHeardAndInOrder() {
        std::vector<int> heard;
        ui::Job job([&heard](const Message& /*failure*/) { heard.push_back(none); });
        for (int round = 0; round < 200; ++round)
            job.start([&heard, round](const ui::Job::Channel& channel) {
                for (const int part : {1, 2, 3})
                    channel.send([&heard, sent = std::vector{round, part}] {
                        heard.push_back(10 * sent[0] + sent[1]);
                    });
                if (round % 2 == 0)
                    throw JobError(Message("too late to matter"));
            });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard, (std::vector{1991, 1992, 1993}));
    }

    void aPauseHoldsBackWhatIsSent() {
        std::atomic<bool> isSent = false;
        bool arrived = false;
        ui::Job job([](const Message& /*failure*/) {});
        {
            const ui::Job::Pause pause;
            job.start([&](const ui::Job::Channel& channel) {
                channel.send([&arrived] { arrived = true; });
                isSent = true;
            });
            QTRY_VERIFY(isSent);
            QCoreApplication::processEvents();
            QVERIFY(!arrived);
        }
        QTRY_VERIFY(arrived && !job.isRunning());
    }

    void itsOwnerCanWaitForTheWorkToStop() {
        std::atomic<int> stage = 0;
        {
            ui::Job job([&stage](const Message& /*failure*/) { stage = none; });
            job.start([&stage](const ui::Job::Channel& channel) {
                for (stage = 1; !channel.isStopped();)
                    std::this_thread::yield();
                channel.send([&stage] { stage = none; });
                stage = 2;
            });
            QTRY_COMPARE(stage, 1);
            job.cancelAndWait();
        }
        QCoreApplication::processEvents();
        QCOMPARE(stage, 2);
        QCOMPARE(ui::Job::runningCount(), 0);
    }
};

const SuiteEntry<JobTest> jobTest;

} // namespace mortar::test

#include "job_test.moc"
