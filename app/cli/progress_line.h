#pragma once

#include <cstdint>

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

} // namespace mortar::cli
