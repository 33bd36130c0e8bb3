#include "libui/shell/job.h"

#include "libui/shell/language.h"

#include <QtConcurrentRun>

namespace mortar::ui {

void Job::Channel::send(std::function<void()> action) const {
    QMetaObject::invokeMethod(
        &job_,
        [stop = stop_, action = std::move(action)] {
            if (!stop.stop_requested())
                action();
        },
        Qt::QueuedConnection);
}

Job::~Job() {
    blockSignals(true);
    cancel();
    pool_.waitForDone();
}

void Job::start(std::function<void(const Channel&)> work) {
    stop_.request_stop();
    stop_ = {};
    std::ignore = QtConcurrent::run(
        &pool_, [this, work = std::move(work), channel = Channel(*this, stop_.get_token())] {
            try {
                work(channel);
            } catch (const Error& error) {
                channel.send([this, message = toText(error.message())] { emit failed(message); });
            } catch (const std::bad_alloc&) {
                channel.send([this] { emit failed(tr("There is not enough memory for this job.")); });
            }
            channel.send([this] { setRunning(false); });
        });
    setRunning(true);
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
