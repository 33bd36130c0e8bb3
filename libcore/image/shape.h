#pragma once

#include "libcore/image/image.h"

namespace mortar {

/// How many pixels each row lacks at either end, from the top row inward. Rows that lack none are left out.
using Corner = std::vector<int>;

/// A box with four equal corners cut off: a stone, a circle or a square.
struct Shape {
    Rect box;
    std::span<const int> corner;

    int inset(int row) const {
        const int fromEdge = std::min(row, box.height - 1 - row);
        return fromEdge < std::ssize(corner) ? corner[fromEdge] : 0;
    }
    std::int64_t area() const;
};

inline constexpr int smallestStone = 4;

constexpr int cornerRadius(Size stone) {
    return std::max(2, std::min(stone.width, stone.height) * 2 / 5);
}

Corner circleCorner(int diameter);
Corner stoneCorner(int radius);

/// The corners of all stones up to a size, computed once.
class StoneShapes {
public:
    explicit StoneShapes(int maxSize);

    Shape of(const Rect& stone) const { return {stone, corners_[cornerRadius(stone.size())]}; }

private:
    std::vector<Corner> corners_;
};

} // namespace mortar
