#pragma once

#include "libcore/base/error.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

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
        Channel(Job& job, std::stop_token stop) : job_(job), stop_(std::move(stop)) {}

        Job& job_;
        std::stop_token stop_;
    };

    Job() = default;
    ~Job() override;

    /// `work` must use only its own copies of data; what it sends may touch the window.
    void start(std::function<void(const Channel&)> work);
    void cancel();
    bool isRunning() const { return running_; }
    /// In the whole program.
    static int runningCount() { return runningCount_; }

signals:
    void runningChanged(bool running);
    void failed(const QString& message);

private:
    void setRunning(bool running);

    static inline int runningCount_ = 0;

    std::stop_source stop_;
    QThreadPool pool_;
    bool running_ = false;
};

} // namespace mortar::ui
