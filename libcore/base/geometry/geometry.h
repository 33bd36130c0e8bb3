#pragma once

#include "libcore/base/enum_set.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace mortar {

/// A place on any grid: pixels, tiles or chunks. y grows downward.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator-() const { return {-x, -y}; }
    constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
    constexpr std::int64_t area() const { return std::int64_t{width} * height; }
};

/// `right()` and `bottom()` are one past the last column and row.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect at(Point origin, Size size) {
        return {origin.x, origin.y, size.width, size.height};
    }
    static constexpr Rect of(Size size) { return at({}, size); }

    bool operator==(const Rect&) const = default;
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point origin() const { return {x, y}; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }

    constexpr bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
    constexpr bool contains(const Rect& r) const {
        return r.x >= x && r.y >= y && r.right() <= right() && r.bottom() <= bottom();
    }
    constexpr bool overlaps(const Rect& r) const {
        // All four differences are negative just if their sign bits are all set. Planners ask too
        // unpredictably for branches.
        return ((r.x - right()) & (x - r.right()) & (r.y - bottom()) & (y - r.bottom())) < 0;
    }

    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    /// The same area on a finer grid, where one of this grid's cells has the size `cell`.
    constexpr Rect scaled(Size cell) const {
        return {x * cell.width, y * cell.height, width * cell.width, height * cell.height};
    }
    constexpr Rect intersected(const Rect& r) const {
        const int left = std::max(x, r.x);
        const int top = std::max(y, r.y);
        const Rect both{left, top, std::min(right(), r.right()) - left, std::min(bottom(), r.bottom()) - top};
        return both.empty() ? Rect{} : both;
    }
    constexpr Rect united(const Rect& r) const {
        if (empty() || r.empty())
            return empty() ? r : *this;
        const int left = std::min(x, r.x);
        const int top = std::min(y, r.y);
        return {left, top, std::max(right(), r.right()) - left, std::max(bottom(), r.bottom()) - top};
    }
};

constexpr Rect cellAt(Point p) {
    return {p.x, p.y, 1, 1};
}

/// The Chebyshev distance, which is 1 for each of a cell's eight neighbours.
constexpr int kingMovesBetween(Point one, Point other) {
    return std::max({one.x - other.x, other.x - one.x, one.y - other.y, other.y - one.y});
}

constexpr int manhattanDistance(Point one, Point other) {
    return std::max(one.x - other.x, other.x - one.x) + std::max(one.y - other.y, other.y - one.y);
}

/// Calls `visit` with each point of `area`, row by row.
template <typename Visit>
constexpr void forEachPoint(const Rect& area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            visit(Point{x, y});
}

enum class Side : std::uint8_t { Top, Right, Bottom, Left };

inline constexpr std::array allSides{Side::Top, Side::Right, Side::Bottom, Side::Left};

constexpr Side opposite(Side side) {
    return static_cast<Side>(static_cast<unsigned>(side) ^ 2U);
}

using Sides = EnumSet<Side>;
inline constexpr Sides everySide{Side::Top, Side::Right, Side::Bottom, Side::Left};

constexpr Sides opposites(Sides sides) {
    Sides facing;
    for (const Side side : allSides)
        if (sides.contains(side))
            facing.insert(opposite(side));
    return facing;
}

/// Whether the side runs from left to right, as the top and the bottom do.
constexpr bool isHorizontal(Side side) {
    return (static_cast<unsigned>(side) & 1U) == 0;
}

inline constexpr std::array<Point, 4> stepOfSide{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// Clockwise from the top, which is also the order of a Wang tile's edges and corners in Tiled.
inline constexpr std::array<Point, 8> eightSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Point stepTowards(Side side) {
    return stepOfSide[static_cast<std::size_t>(side)];
}

/// Spreads from a cell to its four neighbours, nearest first, as far as `claim` takes them. That must take
/// each only once.
template <typename Claim>
void flood(Point first, Claim claim) {
    if (!claim(first))
        return;
    constexpr std::size_t usualSize = 256;
    std::vector<Point> front;
    front.reserve(usualSize);
    front.push_back(first);
    for (std::size_t head = 0; head < front.size(); ++head)
        for (const Point step : stepOfSide)
            if (const Point next = front[head] + step; claim(next))
                front.push_back(next);
}

/// The cell of a coarser grid that a place lies in.
constexpr Point cellHolding(Point place, Size cell) {
    const auto down = [](int value, int by) { return (value < 0 ? value - by + 1 : value) / by; };
    return {down(place.x, cell.width), down(place.y, cell.height)};
}

constexpr int lengthOf(Size size, Side side) {
    return isHorizontal(side) ? size.width : size.height;
}

/// A cell on one side of a box at 0, 0. `along` counts from the top or the left.
constexpr Point cellOnSide(Size size, Side side, int along) {
    const int across = side == Side::Right ? size.width - 1 : side == Side::Bottom ? size.height - 1 : 0;
    return isHorizontal(side) ? Point{along, across} : Point{across, along};
}

} // namespace mortar
