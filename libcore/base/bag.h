#pragma once

#include "libcore/base/random.h"

#include <numeric>
#include <utility>
#include <vector>

namespace mortar {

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
