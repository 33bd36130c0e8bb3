#include "libcore/image/shape.h"

#include <numeric>

namespace mortar {

std::int64_t Shape::area() const {
    return box.size().area() - 4 * std::accumulate(corner.begin(), corner.end(), std::int64_t{0});
}

Corner circleCorner(int diameter) {
    // Distances are doubled, so that the centre of an even circle is a whole number.
    const auto inside = [diameter](int x, int y) {
        const std::int64_t dx = diameter - 1 - 2 * x;
        const std::int64_t dy = diameter - 1 - 2 * y;
        return dx * dx + dy * dy <= std::int64_t{diameter} * diameter;
    };
    Corner corner;
    int inset = (diameter - 1) / 2;
    for (int row = 0; !inside(0, row); ++row) {
        while (inside(inset - 1, row))
            --inset;
        corner.push_back(inset);
    }
    return corner;
}

Corner stoneCorner(int radius) {
    return circleCorner(2 * radius + 1);
}

StoneShapes::StoneShapes(int maxSize) {
    for (int radius = 0; radius <= cornerRadius({maxSize, maxSize}); ++radius)
        corners_.push_back(stoneCorner(radius));
}

} // namespace mortar
