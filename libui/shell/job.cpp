#include "libui/shell/job.h"

#include <QApplication>
#include <QCoreApplication>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <utility>

namespace mortar::ui {
namespace {

/// Such a future waits for its thread as it goes.
std::vector<std::future<void>>& endingWorkers() {
    static std::vector<std::future<void>> workers;
    return workers;
}

void endInTheBackground(std::jthread worker) {
    // Work may use Qt, and so must have ended before the application does.
    if (endingWorkers().empty())
        qAddPostRoutine([] { endingWorkers().clear(); });
    std::erase_if(endingWorkers(), [](const std::future<void>& ending) {
        return ending.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    worker.request_stop();
    endingWorkers().push_back(
        std::async(std::launch::async, [worker = std::move(worker)]() mutable { worker.join(); }));
}

} // namespace

/// All that passes between the threads does so under this guard, where ThreadSanitizer can follow it.
struct Job::Exchange {
    std::mutex guard;
    std::condition_variable_any workArrived;
    std::function<void()> nextWork;
    std::deque<std::function<void()>> sent;
    /// Null once it has gone.
    Job* job = nullptr;

    void serve(const std::stop_token& ending) {
        std::unique_lock lock(guard);
        while (workArrived.wait(lock, ending, [this] { return nextWork != nullptr; })) {
            std::function<void()> work = std::exchange(nextWork, {});
            lock.unlock();
            std::exchange(work, {})();
            lock.lock();
        }
    }
};

void Job::Channel::send(std::function<void()> action) const {
    const std::scoped_lock lock(exchange_->guard);
    if (exchange_->job == nullptr)
        return;
    exchange_->sent.emplace_back([stop = stop_, action = std::move(action)] {
        if (!stop.stop_requested())
            action();
    });
    QCoreApplication::postEvent(exchange_->job, new QEvent(QEvent::User));
}

Job::Pause::~Pause() {
    --pauses_;
    for (const QPointer<Job>& job : std::exchange(heldBack_, {}))
        if (job != nullptr)
            QMetaObject::invokeMethod(
                job, [job] { job->customEvent(nullptr); }, Qt::QueuedConnection);
}

Job::Job(std::function<void(const Message&)> showFailure)
    : showFailure_(std::move(showFailure)), exchange_(std::make_shared<Exchange>()) {
    exchange_->job = this;
}

Job::~Job() {
    blockSignals(true);
    cancel();
    {
        const std::scoped_lock lock(exchange_->guard);
        exchange_->job = nullptr;
        exchange_->sent.clear();
    }
    if (worker_.joinable())
        endInTheBackground(std::move(worker_));
}

void Job::start(Work work) {
    stop_.request_stop();
    stop_ = {};
    {
        const std::scoped_lock lock(exchange_->guard);
        exchange_->nextWork = [this, work = std::move(work),
                               channel = Channel(*exchange_, stop_.get_token())] {
            Message failure;
            try {
                if (!channel.isStopped())
                    work(channel);
            } catch (...) {
                failure = describeException();
            }
            channel.send([this, failure] {
                setRunning(false);
                if (!failure.empty())
                    showFailure_(failure);
            });
        };
    }
    exchange_->workArrived.notify_one();
    if (!worker_.joinable())
        worker_ =
            std::jthread([exchange = exchange_](const std::stop_token& ending) { exchange->serve(ending); });
    setRunning(true);
}

/// One event comes for each action, so that their order holds even if one opens a dialog.
void Job::customEvent(QEvent* /*event*/) {
    if (isPaused()) {
        heldBack_.emplace_back(this);
        return;
    }
    std::unique_lock lock(exchange_->guard);
    const std::function<void()> action = std::move(exchange_->sent.front());
    exchange_->sent.pop_front();
    lock.unlock();
    action();
}

void Job::cancel() {
    stop_.request_stop();
    setRunning(false);
}

void Job::cancelAndWait() {
    cancel();
    worker_ = {};
}

void Job::setRunning(bool running) {
    if (std::exchange(running_, running) == running)
        return;
    runningCount_ += running ? 1 : -1;
    emit runningChanged(running);
}

void keepAliveUntil(const std::function<bool()>& isDone) {
    if (isDone())
        return;
    const Job::Pause pause;
    QApplication::setOverrideCursor(Qt::WaitCursor);
    do
        QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    while (!isDone());
    QApplication::restoreOverrideCursor();
}

} // namespace mortar::ui
