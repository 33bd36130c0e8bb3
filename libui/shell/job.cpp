#include "libui/shell/job.h"

#include <QCoreApplication>

#include <utility>

namespace mortar::ui {

void Job::Channel::send(std::function<void()> action) const {
    const std::scoped_lock lock(job_->guard_);
    job_->sent_.emplace_back([stop = stop_, action = std::move(action)] {
        if (!stop.stop_requested())
            action();
    });
    QCoreApplication::postEvent(job_, new QEvent(QEvent::User));
}

Job::~Job() {
    blockSignals(true);
    cancel();
}

void Job::start(Work work) {
    stop_.request_stop();
    stop_ = {};
    {
        const std::scoped_lock lock(guard_);
        nextWork_ = [this, work = std::move(work), channel = Channel(*this, stop_.get_token())] {
            Message failure;
            try {
                if (!channel.stop().stop_requested())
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
    workArrived_.notify_one();
    if (!worker_.joinable())
        worker_ = std::jthread([this](const std::stop_token& ending) { serve(ending); });
    setRunning(true);
}

void Job::serve(const std::stop_token& ending) {
    std::unique_lock lock(guard_);
    while (workArrived_.wait(lock, ending, [this] { return nextWork_ != nullptr; })) {
        std::function<void()> work = std::exchange(nextWork_, {});
        lock.unlock();
        std::exchange(work, {})();
        lock.lock();
    }
}

/// One event comes for each action, so that their order holds even if one opens a dialog.
void Job::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(guard_);
    const std::function<void()> action = std::move(sent_.front());
    sent_.pop_front();
    lock.unlock();
    action();
}

void Job::cancel() {
    stop_.request_stop();
    setRunning(false);
}

void Job::setRunning(bool running) {
    if (std::exchange(running_, running) == running)
        return;
    runningCount_ += running ? 1 : -1;
    emit runningChanged(running);
}

} // namespace mortar::ui
