#pragma once

#include "libcore/base/error.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <future>
#include <memory>
#include <stop_token>
#include <thread>

namespace mortar::ui {

/// Runs one piece of long work at a time off the interface thread. Starting another, cancelling or destroying
/// the job stops the old work, and nothing that it sends afterwards arrives.
class Job : public QObject {
    Q_OBJECT

    struct Exchange;

public:
    /// The work's way back to the interface thread.
    class Channel {
    public:
        const std::stop_token& stop() const { return stop_; }
        bool isStopped() const { return stop_.stop_requested(); }
        void send(std::function<void()> action) const;

    private:
        friend class Job;
        Channel(Exchange& exchange, std::stop_token stop) : exchange_(&exchange), stop_(std::move(stop)) {}

        Exchange* exchange_;
        std::stop_token stop_;
    };

    /// While one lives, what any job sends is held back.
    class Pause {
    public:
        Pause() { ++pauses_; }
        ~Pause();
        Pause(const Pause&) = delete;
        Pause& operator=(const Pause&) = delete;
    };
    static bool isPaused() { return pauses_ > 0; }

    using Work = std::function<void(const Channel&)>;

    /// Whatever the work throws, `showFailure` gets it in words, once the job no longer runs.
    explicit Job(std::function<void(const Message&)> showFailure);
    /// Does not wait for work that is slow to stop. The program does, as it ends.
    ~Job() override;

    /// `work` must use only its own copies of data; what it sends may touch the window.
    void start(Work work);
    void cancel();
    /// For work that must not outlive its owner.
    void cancelAndWait();
    bool isRunning() const { return running_; }
    /// In the whole program.
    static int runningCount() { return runningCount_; }

signals:
    void runningChanged(bool running);

protected:
    void customEvent(QEvent* event) override;

private:
    void setRunning(bool running);

    static inline int runningCount_ = 0;
    static inline int pauses_ = 0;
    /// Once for each event that came during a pause.
    static inline std::vector<QPointer<Job>> heldBack_;

    std::function<void(const Message&)> showFailure_;
    std::stop_source stop_;
    bool running_ = false;

    std::shared_ptr<Exchange> exchange_;
    std::jthread worker_;
};

/// Keeps the window drawn and its timers running until `isDone`. Clicks, keys and what jobs send are held
/// back.
void keepAliveUntil(const std::function<bool()>& isDone);

/// For a step that the user must wait for, such as saving: runs it off the interface thread, and gives its
/// result or throws its exception. It may read the project, which nothing changes meanwhile.
template <typename Work>
auto waitFor(Work work) {
    auto result = std::async(std::launch::async, std::move(work));
    keepAliveUntil(
        [&result] { return result.wait_for(std::chrono::milliseconds(10)) == std::future_status::ready; });
    return result.get();
}

} // namespace mortar::ui
