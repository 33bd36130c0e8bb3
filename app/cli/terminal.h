#pragma once

#include "libcore/explain/survey_words.h"

#include <QString>
#include <QStringList>

#include <atomic>
#include <cstdint>
#include <mutex>
#include <thread>

namespace mortar::cli {

/// A bar on standard error, if that is a terminal. It is wiped when the object goes.
class ProgressLine {
public:
    explicit ProgressLine(std::int64_t total);
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void show(std::int64_t done) const;

private:
    std::int64_t total_;
    bool onTerminal_;
};

/// For work of unknown length: what is being done and for how many seconds, on standard error if that is a
/// terminal. Nothing shows in the first second.
class BusyLine {
public:
    explicit BusyLine(QString stage);

    void show(QString stage);
    /// A number to show after the stage. Cheap enough for an inner loop.
    void count(int done) { count_.store(done, std::memory_order_relaxed); }

private:
    void tick(const std::stop_token& ending);

    std::mutex guard_;
    QString stage_;
    std::atomic<int> count_ = 0;
    std::jthread ticker_;
};

/// A blank line, and then the table in columns.
QStringList layOutTable(const TextTable& table);

/// While it lives, Ctrl+C, SIGTERM and a closed terminal end the program at once, and leave no staged files
/// behind.
class Interrupts {
public:
    Interrupts();

private:
    /// A signal handler may do next to nothing, so this thread does the rest.
    std::jthread watcher_;
};

} // namespace mortar::cli
