#pragma once

#include <cstdint>
#include <stop_token>

namespace mortar {

/// How much work a search may still do. One unit is about one look at a door; the other charges in this
/// folder are estimates in that unit, of allocating and hashing. It counts work, never time, so that every
/// machine gives up at the same point.
class Budget {
public:
    /// About a second.
    static constexpr std::int64_t defaultLimit = 100'000'000;

    explicit Budget(std::int64_t units = defaultLimit, std::stop_token stop = {})
        : allowed_(units), stop_(std::move(stop)) {}

    void spend(std::size_t units) { used_ += static_cast<std::int64_t>(units); }
    bool isExhausted() const { return used_ > allowed_ || stop_.stop_requested(); }
    std::int64_t used() const { return used_; }
    const std::stop_token& stop() const { return stop_; }

private:
    std::int64_t allowed_;
    std::int64_t used_ = 0;
    std::stop_token stop_;
};

} // namespace mortar
