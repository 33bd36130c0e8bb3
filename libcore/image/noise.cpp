#include "libcore/image/noise.h"

#include <cmath>

namespace mortar {

double valueNoise(const Random& random, double x, double y, int octaves) {
    const auto blend = [](double from, double to, double share) {
        return from + (to - from) * share * share * (3 - 2 * share);
    };
    const double left = std::floor(x);
    const double top = std::floor(y);
    const auto heightAt = [&](int across, int down) -> double {
        const auto column = static_cast<std::uint32_t>(static_cast<std::int64_t>(left) + across);
        const auto row = static_cast<std::uint32_t>(static_cast<std::int64_t>(top) + down);
        return random.fork(std::uint64_t{row} << 32U | column).sway();
    };
    const double height = blend(blend(heightAt(0, 0), heightAt(1, 0), x - left),
                                blend(heightAt(0, 1), heightAt(1, 1), x - left), y - top);
    return octaves <= 1 ? height
                        : (2 * height + valueNoise(random.fork(octaves), 2 * x, 2 * y, octaves - 1)) / 3;
}

} // namespace mortar
