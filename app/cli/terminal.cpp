#include "app/cli/terminal.h"

#include "app/cli/commands.h"
#include "libcore/io/files/file_transaction.h"
#include "libui/shell/language.h"

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mortar::cli {
namespace {

constexpr int barWidth = 40;

std::atomic<int> received = 0;

void note(int signal) {
    received = signal;
}

void watch(const std::stop_token& ending) {
    constexpr std::chrono::milliseconds pause(20);
    std::mutex unshared;
    std::unique_lock lock(unshared);
    for (std::condition_variable_any nap; received == 0;
         nap.wait_for(lock, ending, pause, [] { return false; }))
        if (ending.stop_requested())
            return;
    if (FileTransaction::abandonAll()) {
        std::fputs(qUtf8Printable("\rmortar: " + Text::tr("Interrupted. No file was written.") + u'\n'),
                   stderr);
        std::_Exit(EXIT_FAILURE);
    }
    std::signal(received, SIG_DFL);
    std::raise(received);
}

} // namespace

ProgressLine::ProgressLine(std::int64_t total) : total_(total), onTerminal_(isatty(fileno(stderr)) != 0) {}

ProgressLine::~ProgressLine() {
    if (onTerminal_)
        std::fprintf(stderr, "\r%*s\r", barWidth + 8, "");
}

void ProgressLine::show(std::int64_t done) const {
    if (onTerminal_)
        std::fprintf(stderr, "\r[%-*s] %3d%%", barWidth, std::string(done * barWidth / total_, '#').c_str(),
                     static_cast<int>(done * 100 / total_));
}

BusyLine::BusyLine(QString stage) : stage_(std::move(stage)) {
    if (isatty(fileno(stderr)) != 0)
        ticker_ = std::jthread([this](const std::stop_token& ending) { tick(ending); });
}

void BusyLine::show(QString stage) {
    const std::scoped_lock lock(guard_);
    stage_ = std::move(stage);
    count(0);
}

void BusyLine::tick(const std::stop_token& ending) {
    std::unique_lock lock(guard_);
    std::condition_variable_any nap;
    qsizetype widest = 0;
    for (int seconds = 1;
         !nap.wait_for(lock, ending, std::chrono::seconds(1), [&ending] { return ending.stop_requested(); });
         ++seconds) {
        const QString line =
            phrase("[%1 s] %2 %3", seconds, stage_, count_ > 0 ? withSeparators(count_) : Message());
        widest = std::max(widest, line.size());
        std::fputs(qUtf8Printable(u'\r' + line.leftJustified(widest)), stderr);
    }
    if (widest > 0)
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(widest), "");
}

QStringList layOutTable(const TextTable& table) {
    std::vector rows{toTexts(table.headings)};
    for (const Messages& row : table.rows)
        rows.push_back(toTexts(row));
    std::vector<qsizetype> widths(table.headings.size());
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    QStringList lines{QString()};
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 3);
        lines.push_back("  " + line.trimmed());
    }
    return lines;
}

Interrupts::Interrupts() : watcher_(watch) {
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
#ifdef SIGHUP
    // Under nohup it stays ignored.
    if (std::signal(SIGHUP, note) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
#endif
}

} // namespace mortar::cli
