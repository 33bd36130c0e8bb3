#pragma once

#include "libcore/base/positions.h"
#include "libcore/base/random.h"

#include <utility>
#include <vector>

namespace mortar {

/// Draws numbers by their weights, without replacement.
class WeightedSampler {
public:
    void clear() {
        entries_.clear();
        total_ = 0;
    }

    void add(int number, float weight) {
        entries_.push_back({number, weight});
        total_ += weight;
    }

    bool empty() const { return entries_.empty(); }

    /// There must be a number left.
    int draw(Random& random) {
        float mark = total_ * (random.sway() + 1) / 2;
        auto entry = entries_.begin();
        while (entry + 1 != entries_.end() && (mark -= entry->weight) >= 0)
            ++entry;
        const Entry drawn = std::exchange(*entry, entries_.back());
        entries_.pop_back();
        // Subtracting a weight that dwarfs the others would leave only rounding errors.
        if (total_ -= drawn.weight; total_ < drawn.weight / 256) {
            total_ = 0;
            for (const Entry& left : entries_)
                total_ += left.weight;
        }
        return drawn.number;
    }

private:
    struct Entry {
        int number = none;
        float weight = 0;
    };

    std::vector<Entry> entries_;
    float total_ = 0;
};

/// How much likelier a choice gets that goes the wanted way. `agreement` runs from -1 to 1, and `bias` from 0
/// to just under 1.
inline float directionFactor(float agreement, float bias) {
    return (1 + agreement * bias) / (1 - agreement * bias);
}

} // namespace mortar
