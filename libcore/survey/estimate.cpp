#include "libcore/survey/estimate.h"

#include <algorithm>
#include <cmath>

namespace mortar {

Estimate shareOf(std::int64_t hits, std::int64_t trials) {
    if (trials == 0)
        return {0, 0, 1};
    constexpr double z = 1.959964;
    const auto n = static_cast<double>(trials);
    const double share = static_cast<double>(hits) / n;
    const double weight = 1 + z * z / n;
    const double centre = (share + z * z / (2 * n)) / weight;
    const double reach = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / weight;
    return {share, std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
}

Estimate gainOf(const Estimate& before, const Estimate& after) {
    const auto combined = [](double one, double other) { return std::sqrt(one * one + other * other); };
    const double gain = after.value - before.value;
    return {gain, gain - combined(after.value - after.low, before.high - before.value),
            gain + combined(after.high - after.value, before.value - before.low)};
}

} // namespace mortar
