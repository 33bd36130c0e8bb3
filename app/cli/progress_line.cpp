#include "app/cli/progress_line.h"

#include <fmt/core.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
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
        fmt::print(stderr, "\r[{:<{}}] {:3}%", std::string(done * barWidth / total_, '#'), barWidth,
                   done * 100 / total_);
}

} // namespace mortar::cli
