#pragma once

#include "libcore/image/surface.h"

namespace mortar {

/// Finds the stones that lay near a pixel when it was filled.
class StoneIndex {
public:
    struct Entry {
        int stone = 0;
        /// To the repeat that does, on a torus.
        Point shift;
    };

    /// For the pixels of `area`, in squares of this side.
    StoneIndex(const Rect& area, int side)
        : area_(area), side_(side), columns_(area.width / side + 1),
          lists_(static_cast<std::size_t>(columns_) * (area.height / side + 1)) {}

    void fill(std::span<const Rect> stones, int reach, const Surface& surface);
    /// Those within the reach, and some more.
    std::span<const Entry> near(Point spot) const {
        return lists_[(spot.y - area_.y) / side_ * columns_ + (spot.x - area_.x) / side_];
    }

private:
    Rect area_;
    int side_;
    int columns_;
    std::vector<std::vector<Entry>> lists_;
};

} // namespace mortar
