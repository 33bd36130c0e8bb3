#pragma once

#include "libcore/base/stop_token.h"

#include <cstdint>

namespace mortar {

/// How much work a search may still do. One unit is about one look at a door; the other charges in this
/// folder are estimates in that unit, of allocating and hashing. It counts work, never time, so that every
/// machine gives up at the same point.
class Budget {
public:
    /// About a second.
    static constexpr std::int64_t defaultLimit = 100'000'000;

    explicit Budget(std::int64_t units = defaultLimit, StopToken stop = {})
        : allowed_(units), stop_(std::move(stop)) {}

    void spend(std::size_t units) {
        used_ += static_cast<std::int64_t>(units);
        if (used_ >= nextAsk_) {
            nextAsk_ = used_ + unitsBetweenAsks;
            isStopped_ = stop_.isRequested();
        }
    }
    bool isExhausted() const { return used_ > allowed_ || isStopped_; }
    std::int64_t used() const { return used_; }
    const StopToken& stop() const { return stop_; }

private:
    /// About a tenth of a millisecond.
    static constexpr std::int64_t unitsBetweenAsks = 10'000;

    std::int64_t allowed_;
    std::int64_t used_ = 0;
    std::int64_t nextAsk_ = 0;
    bool isStopped_ = false;
    StopToken stop_;
};

} // namespace mortar
