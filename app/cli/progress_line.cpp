#include "app/cli/progress_line.h"

#include "libui/shell/language.h"

#include <condition_variable>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>

#include <cstdio>
#endif

namespace mortar::cli {
namespace {

constexpr int barWidth = 40;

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

} // namespace mortar::cli
