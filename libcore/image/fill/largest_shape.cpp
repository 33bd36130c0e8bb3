// Finds the largest square, circle or rounded rectangle in a region, exactly. Squares come from the maximal
// rectangles, found by the largest-rectangle-in-a-histogram sweep. Circles come from a Euclidean distance
// transform (Felzenszwalb and Huttenlocher). Both take time in proportion to the area. Rounded rectangles are
// a branch and bound over the maximal rectangles, which are the stones' possible cores.

#include "libcore/image/fill/pattern_fill.h"

#include <cmath>

namespace mortar {
namespace {

/// Keeps the largest box offered and, among equals, the one nearest the click.
class BestBox {
public:
    BestBox(Point click, Size most) : click_(click), most_(most) {}

    /// Offers the box of `size`, or as much of it as is allowed, that lies in `room` and nearest the click.
    void offerWithin(const Rect& room, Size size) {
        size = {std::min(size.width, most_.width), std::min(size.height, most_.height)};
        offer(Rect::at({std::clamp(click_.x - size.width / 2, room.x, room.right() - size.width),
                        std::clamp(click_.y - size.height / 2, room.y, room.bottom() - size.height)},
                       size));
    }

    void offer(const Rect& box) {
        const std::int64_t gain = box.size().area() - area();
        if (!box.empty() && (gain > 0 || (gain == 0 && distance(box) < distance(box_))))
            box_ = box;
    }
    int longestSquareSide() const { return std::min(most_.width, most_.height); }
    std::int64_t area() const { return box_.size().area(); }
    std::optional<Rect> box() const { return box_.empty() ? std::nullopt : std::optional(box_); }

private:
    std::int64_t distance(const Rect& box) const {
        const std::int64_t dx = 2 * (box.x - click_.x) + box.width - 1;
        const std::int64_t dy = 2 * (box.y - click_.y) + box.height - 1;
        return dx * dx + dy * dy;
    }

    Point click_;
    Size most_;
    Rect box_;
};

/// Calls `visit(box, lower)` for each set box that cannot grow left, right or up. With the same bottom, no
/// box higher than `lower` can be wider than it is.
template <typename Visit>
void forEachWidestBox(const BitMask& usable, Visit visit) {
    struct Bar {
        int left = 0;
        int height = 0;
    };
    const int width = usable.size().width;
    std::vector<int> heights(width + 1);
    std::vector<Bar> rising;
    for (int y = 0; y < usable.size().height; ++y) {
        rising.assign(1, Bar{});
        for (int x = 0; x <= width; ++x) {
            const int height = heights[x] = x < width && usable.test({x, y}) ? heights[x] + 1 : 0;
            int left = x;
            while (rising.back().height > height) {
                const Bar bar = rising.back();
                rising.pop_back();
                left = bar.left;
                visit(Rect{left, y + 1 - bar.height, x - left, bar.height},
                      std::max(height, rising.back().height));
            }
            if (rising.back().height < height)
                rising.push_back({left, height});
        }
    }
}

/// The widest stone whose full-height columns lie in `core`, or an empty box if it is under `leastWidth`.
Rect widestStoneOver(const BitMask& usable, const Rect& core, std::span<const int> corner, int leastWidth) {
    const Shape shape{core, corner};
    int left = corner[0];
    int right = corner[0];
    // Rows are taken in strides, so that a few spread over the whole height rule most candidates out.
    const int stride = std::max(1, core.height / 16);
    for (int start = 0; start < stride; ++start) {
        for (int row = start; row < core.height; row += stride) {
            const int inset = shape.inset(row);
            if (inset < left)
                left = inset + usable.runLeft({core.x - 1, core.y + row}, left - inset);
            if (inset < right)
                right = inset + usable.runRight({core.right(), core.y + row}, right - inset);
            if (core.width + left + right < leastWidth)
                return {};
        }
    }
    return {core.x - left, core.y, core.width + left + right, core.height};
}

/// Offers the stones that are at least as wide as high. For those the height alone fixes the corner, so each
/// stretch of full-height columns has exactly one widest stone.
template <typename Offer>
void searchWideStones(const BitMask& usable, const BestBox& best, Offer offer) {
    const StoneShapes shapes(std::min(usable.size().width, usable.size().height));
    forEachWidestBox(usable, [&](const Rect& box, int lower) {
        // A corner takes less than 2/5 of the height from each end, so no stone is over five times its core.
        const int highest =
            std::min({box.height, 5 * box.width, usable.size().width, best.longestSquareSide()});
        for (int height = highest; height > lower && height >= smallestStone; --height) {
            const auto corner = shapes.of({0, 0, height, height}).corner;
            const auto widthToMatch = static_cast<int>((best.area() + height - 1) / height);
            if (box.width + 2 * corner[0] < widthToMatch)
                break;
            const Rect core{box.x, box.bottom() - height, box.width, height};
            offer(widestStoneOver(usable, core, corner, std::max(height, widthToMatch)));
        }
    });
}

/// Follows, for each column, the clear bits just above and below a row that moves down the mask.
class ClearRows {
public:
    explicit ClearRows(const BitMask& usable)
        : usable_(usable), above_(usable.size().width, -1), below_(usable.size().width, -1) {}

    /// The doubled distance from the doubled position `y2` to the nearest clear bit of a column. `y2` must
    /// not fall between calls.
    std::int64_t distance(int column, int y2) {
        if (column < 0 || column >= usable_.size().width)
            return y2 % 2;
        int& below = below_[column];
        while (2 * below < y2) {
            above_[column] = below++;
            while (below < usable_.size().height && usable_.test({column, below}))
                ++below;
        }
        return std::min(y2 - 2 * above_[column], 2 * below - y2);
    }

private:
    const BitMask& usable_;
    std::vector<int> above_;
    std::vector<int> below_;
};

/// Offers the largest circle around each centre of the doubled row `y2`. A circle of diameter d holds the
/// pixels within d of its centre, in doubled units, so this is an exact distance transform: the lower
/// envelope of one parabola a column.
void offerCirclesOnRow(ClearRows& clearRows, int width, int y2, BestBox& best) {
    struct Parabola {
        std::int64_t x2 = 0;
        std::int64_t lift = 0;
        std::int64_t at(std::int64_t x) const { return (x - x2) * (x - x2) + lift; }
    };
    std::vector<Parabola> envelope;
    envelope.reserve(width + 2);
    for (int column = -1; column <= width; ++column) {
        const std::int64_t dy = clearRows.distance(column, y2);
        const Parabola next{2 * std::int64_t{column}, dy * dy};
        while (envelope.size() >= 2) {
            const Parabola& first = envelope[envelope.size() - 2];
            const Parabola& middle = envelope.back();
            if ((next.at(0) - middle.at(0)) * (middle.x2 - first.x2) >
                (middle.at(0) - first.at(0)) * (next.x2 - middle.x2))
                break;
            envelope.pop_back();
        }
        envelope.push_back(next);
    }

    std::size_t lowest = 0;
    for (int x2 = y2 % 2; x2 < 2 * width - 1; x2 += 2) {
        while (lowest + 1 < envelope.size() && envelope[lowest + 1].at(x2) <= envelope[lowest].at(x2))
            ++lowest;
        const std::int64_t squared = envelope[lowest].at(x2);
        if (squared <= best.area())
            continue;
        int diameter =
            std::min(best.longestSquareSide(), static_cast<int>(std::sqrt(static_cast<double>(squared - 1))));
        // A centre on a pixel makes odd circles, and one between pixels even ones.
        if (diameter % 2 == y2 % 2)
            --diameter;
        best.offer({(x2 - diameter + 1) / 2, (y2 - diameter + 1) / 2, diameter, diameter});
    }
}

} // namespace

std::optional<Rect> largestSquare(const BitMask& usable, Point click, Size most) {
    BestBox best(click, most);
    forEachWidestBox(usable, [&](const Rect& box, int /*lower*/) {
        const int side = std::min({box.width, box.height, best.longestSquareSide()});
        best.offerWithin(box, {side, side});
    });
    return best.box();
}

std::optional<Rect> largestCircle(const BitMask& usable, Point click, Size most) {
    BestBox best(click, most);
    ClearRows clearRows(usable);
    for (int y2 = 0; y2 < 2 * usable.size().height - 1; ++y2)
        offerCirclesOnRow(clearRows, usable.size().width, y2, best);
    return best.box();
}

std::optional<Rect> largestStoneIn(const BitMask& usable, Point click, Size most) {
    BestBox best(click, most);
    // Any box holds its stone, so the largest box is a head start that prunes most of the search.
    forEachWidestBox(usable, [&best](const Rect& box, int /*lower*/) {
        if (std::min({box.width, box.height, best.longestSquareSide()}) >= smallestStone)
            best.offerWithin(box, box.size());
    });
    searchWideStones(usable, best, [&best](const Rect& box) { best.offerWithin(box, box.size()); });
    searchWideStones(usable.transposed(), best, [&best](const Rect& box) {
        best.offerWithin({box.y, box.x, box.height, box.width}, {box.height, box.width});
    });
    return best.box();
}

} // namespace mortar
