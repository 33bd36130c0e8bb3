#pragma once

#include "libcore/base/geometry/geometry.h"

#include <algorithm>
#include <cmath>

namespace mortar {

/// A vector on the layout's grid. Angles are in turns, clockwise from the x axis. Only exactly rounded
/// operations are used, so that every machine steers alike.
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
    Direction operator-(Direction other) const { return {x - other.x, y - other.y}; }
    float length() const { return std::sqrt(x * x + y * y); }
    float dot(Direction other) const { return x * other.x + y * other.y; }
    Direction scaled(float factor) const { return {x * factor, y * factor}; }
    Direction turned(float turns) const {
        const Direction by = ofTurns(turns);
        return {x * by.x - y * by.y, x * by.y + y * by.x};
    }

    static Direction of(Point step) { return {static_cast<float>(step.x), static_cast<float>(step.y)}; }
    Direction unit() const { return scaled(1 / std::max(length(), 0.001F)); }
    /// The reverse of `ofTurns`, to within a few degrees: from -0.5 to 0.5.
    float turns() const { return std::copysign(1 - x / std::max(std::abs(x) + std::abs(y), 0.001F), y) / 4; }

    /// The angle from this direction, which must be of unit length, to another.
    float turnsTo(Direction other) const { return Direction{dot(other), x * other.y - y * other.x}.turns(); }
    /// Turned by exactly a quarter.
    Direction clockwise() const { return {-y, x}; }

    /// Taking this as a chord, the direction in which a circular arc of length `arc` leaves its start: a
    /// clockwise arc if `turn` is 1, and the other if it is -1. The formula is a fit to the exact angle,
    /// which runs from 0 for a taut arc to half a turn for a full circle.
    Direction alongArc(float arc, float turn) const {
        const float slack = std::max(0.0F, 1 - length() / arc);
        return turned(-turn * (0.4F * std::sqrt(slack) + 0.1F * slack * slack));
    }
};

} // namespace mortar
