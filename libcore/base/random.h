#pragma once

#include "libcore/base/positions.h"

#include <bit>
#include <cstdint>
#include <numeric>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace mortar {

using Seed = std::uint32_t;

/// Each concern draws from a stream of its own, so that changing one (the art, the feature chance) leaves
/// the others' results as they were. The numbers are part of what a seed means: add, never renumber.
enum class Stream : std::uint8_t {
    Fill = 1,
    Layout = 2,
    Patterns = 3,
    Features = 4,
    Furnishing = 5,
    Look = 6,
    Art = 7,
    Growth = 8,
    Text = 9
};

/// SplitMix64. The standard library's distributions differ between vendors; these give the same numbers
/// everywhere.
class Random {
public:
    [[gnu::always_inline]] constexpr Random(Seed seed, Stream stream, std::uint32_t index = 0)
        : state_(mix(mix(std::uint64_t{seed} << 32U | index) + static_cast<std::uint64_t>(stream))) {}

    /// A stream of its own for each `branch`, which takes nothing from this one.
    constexpr Random fork(std::uint64_t branch) const {
        Random forked = *this;
        forked.state_ = mix(state_ ^ mix(branch + 1));
        return forked;
    }
    constexpr Random fork(std::string_view branch) const {
        Random forked = fork(branch.size());
        for (const char letter : branch)
            forked = forked.fork(static_cast<unsigned char>(letter));
        return forked;
    }

    constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

    /// 0 to `count` - 1. The bias is below `count` / 2^32.
    constexpr int below(int count) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }
    constexpr int between(int least, int most) { return least + below(most - least + 1); }
    /// -1 to 1.
    constexpr float sway() { return static_cast<float>(static_cast<std::int64_t>(next()) >> 40) * 0x1p-23F; }
    constexpr bool coin() { return (next() >> 63U) != 0; }
    constexpr bool chance(double probability) {
        return static_cast<double>(static_cast<std::int64_t>(next() >> 11U)) < probability * 0x1p53;
    }

    /// A position in `weights`, as likely as its weight; `none` if all are 0.
    constexpr int weighted(std::span<const double> weights) {
        double sum = 0;
        for (const double weight : weights)
            sum += weight;
        double left = sum * static_cast<double>(static_cast<std::int64_t>(next() >> 11U)) * 0x1p-53;
        int chosen = none;
        for (int index = 0; index < std::ssize(weights) && left >= 0; ++index) {
            chosen = weights[index] > 0 ? index : chosen;
            left -= weights[index];
        }
        return chosen;
    }

    template <typename Items>
    constexpr const auto& pick(const Items& items) {
        return items[below(sizeOf(items))];
    }

private:
    [[gnu::always_inline]] static constexpr std::uint64_t mix(std::uint64_t z) {
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111eb;
        return z ^ (z >> 31U);
    }

    std::uint64_t state_;
};

/// The same seed for the same UTF-8 text, on every machine and in every release.
constexpr Seed seedFromText(std::string_view text) {
    return static_cast<Seed>(Random(0, Stream::Text).fork(text).next() >> 32U);
}

/// Four small random numbers for the price of one. Each is biased by under `count` / 2^16.
class FourDice {
public:
    explicit constexpr FourDice(Random& random) : bits_(random.next()) {}

    constexpr std::uint16_t next() { return static_cast<std::uint16_t>(bits_ = std::rotl(bits_, 16)); }
    constexpr int below(int count) { return next() * count >> 16; }

private:
    std::uint64_t bits_;
};

/// Deals the numbers 0 to `size` - 1 in random order, without replacement, and refills itself when empty.
class Bag {
public:
    explicit Bag(int size) : numbers_(size) { std::iota(numbers_.begin(), numbers_.end(), 0); }

    int draw(Random& random) {
        if (left_ == 0)
            left_ = sizeOf(numbers_);
        const int chosen = random.below(left_--);
        std::swap(numbers_[chosen], numbers_[left_]);
        return numbers_[left_];
    }

private:
    std::vector<int> numbers_;
    int left_ = 0;
};

} // namespace mortar
