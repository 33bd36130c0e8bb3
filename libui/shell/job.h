#pragma once

#include "libcore/base/error.h"

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace mortar::ui {

/// Runs one piece of long work at a time off the interface thread. Starting another, cancelling or destroying
/// the job stops the old work, and nothing that it sends afterwards arrives.
class Job : public QObject {
    Q_OBJECT

public:
    /// The work's way back to the interface thread.
    class Channel {
    public:
        const std::stop_token& stop() const { return stop_; }
        void send(std::function<void()> action) const;

    private:
        friend class Job;
        Channel(Job& job, std::stop_token stop) : job_(&job), stop_(std::move(stop)) {}

        Job* job_;
        std::stop_token stop_;
    };

    using Work = std::function<void(const Channel&)>;

    /// Whatever the work throws, `showFailure` gets it in words, once the job no longer runs.
    explicit Job(std::function<void(const Message&)> showFailure) : showFailure_(std::move(showFailure)) {}
    ~Job() override;

    /// `work` must use only its own copies of data; what it sends may touch the window.
    void start(Work work);
    void cancel();
    bool isRunning() const { return running_; }
    /// In the whole program.
    static int runningCount() { return runningCount_; }

signals:
    void runningChanged(bool running);

protected:
    void customEvent(QEvent* event) override;

private:
    void serve(const std::stop_token& ending);
    void setRunning(bool running);

    static inline int runningCount_ = 0;

    std::function<void(const Message&)> showFailure_;
    std::stop_source stop_;
    bool running_ = false;

    // All that passes between the threads does so under this guard, where ThreadSanitizer can follow it.
    std::mutex guard_;
    std::condition_variable_any workArrived_;
    std::function<void()> nextWork_;
    std::deque<std::function<void()>> sent_;
    /// Last, so that it has ended before the rest goes.
    std::jthread worker_;
};

} // namespace mortar::ui
