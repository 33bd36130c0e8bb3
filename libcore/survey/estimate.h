#pragma once

#include <cstdint>

namespace mortar {

/// A share, or a difference of two, with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// Wilson's interval, which stays sound when nothing or everything was accepted.
Estimate shareOf(std::int64_t hits, std::int64_t trials);

/// Newcombe's interval for `after` - `before`. It treats the two as independent, so it is on the wide side
/// for surveys of the same attempts.
Estimate gainOf(const Estimate& before, const Estimate& after);

} // namespace mortar
