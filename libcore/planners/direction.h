#pragma once

#include "libcore/base/geometry.h"

#include <cmath>

namespace mortar {

/// A step on the plan's grid. Only exactly rounded operations are used, so that every machine steers alike.
struct Direction {
    float x = 0;
    float y = 0;

    /// Of about unit length. Parabolas stand in for the sine, which differs between libraries.
    static Direction ofTurns(float turns) {
        const auto sine = [](float angle) {
            const float part = angle - std::floor(angle + 0.5F);
            return 16 * part * (0.5F - std::abs(part));
        };
        return {sine(turns + 0.25F), sine(turns)};
    }

    /// From the centre of one box to that of the other.
    static Direction between(const Rect& from, const Rect& to) {
        return {static_cast<float>(2 * (to.x - from.x) + to.width - from.width) / 2,
                static_cast<float>(2 * (to.y - from.y) + to.height - from.height) / 2};
    }

    Direction operator+(Direction other) const { return {x + other.x, y + other.y}; }
    float length() const { return std::sqrt(x * x + y * y); }
    float dot(Direction other) const { return x * other.x + y * other.y; }
    Direction scaled(float factor) const { return {x * factor, y * factor}; }
    Direction turned(float turns) const {
        const Direction by = ofTurns(turns);
        return {x * by.x - y * by.y, x * by.y + y * by.x};
    }
};

} // namespace mortar
