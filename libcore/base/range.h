#pragma once

#include <optional>

namespace mortar {

/// The numbers that a rule, a quota or a spawn table allows. Either end may be open.
struct Limits {
    std::optional<int> min;
    std::optional<int> max;

    bool operator==(const Limits&) const = default;
    bool isTooLow(int measured) const { return measured < min.value_or(measured); }
    bool isTooHigh(int measured) const { return measured > max.value_or(measured); }
    bool allow(int measured) const { return !isTooLow(measured) && !isTooHigh(measured); }
};

/// The whole numbers from `least` to `most`.
struct Range {
    int least = 0;
    int most = 0;

    bool operator==(const Range&) const = default;
};

} // namespace mortar
