#pragma once

#include "libcore/base/simd.h"
#include "libcore/image/shape.h"

#include <algorithm>

namespace mortar {

inline constexpr int blockSide = 16;

/// Stones that are grown by some pixels, cut into squares. A square's size is fixed, so that work on it is a
/// few vector operations with no branch to mispredict. A `Block` has `setRow(row, from, to)`.
template <typename Block>
class StoneBlocks {
public:
    StoneBlocks(const StoneShapes& shapes, int maxSize, int growth)
        : shapes_(shapes), growth_(growth), sizes_(std::min(maxSize, largestKept) + 1),
          firstOf_(static_cast<std::size_t>(sizes_) * sizes_, none) {}

    /// Calls `visit` with each block and its place from the top left of the grown stone, for as long as it
    /// returns true.
    template <typename Visit>
    [[gnu::always_inline]] bool forEach(Size stone, Visit visit) {
        if (std::max(stone.width, stone.height) + 2 * growth_ <= blockSide) [[likely]]
            return visit(*keptFor(stone), Point());
        return forSeveral(stone, visit);
    }

private:
    static constexpr int largestKept = 3 * blockSide;

    Shape shapeOf(Size stone) const {
        return {Rect::of(Rect::of(stone).grown(growth_).size()), shapes_.of(Rect::of(stone)).corner};
    }

    static Block cut(const Shape& shape, Point at) {
        Block block;
        for (int row = 0; row < std::min(blockSide, shape.box.height - at.y); ++row) {
            const int inset = shape.inset(at.y + row);
            block.setRow(row, std::clamp(inset - at.x, 0, blockSide),
                         std::clamp(shape.box.width - inset - at.x, 0, blockSide));
        }
        return block;
    }

    template <typename Visit>
    static bool forEachPlace(const Shape& shape, Visit visit) {
        for (int y = 0; y < shape.box.height; y += blockSide)
            for (int x = 0; x < shape.box.width; x += blockSide)
                if (!visit(Point{x, y}))
                    return false;
        return true;
    }

    const Block* keptFor(Size stone) {
        int& first = firstOf_[stone.height * sizes_ + stone.width];
        if (first == none) [[unlikely]]
            first = keep(shapeOf(stone));
        return &kept_[first];
    }

    [[gnu::noinline]] int keep(const Shape& shape) {
        const auto first = sizeOf(kept_);
        forEachPlace(shape, [&](Point at) {
            kept_.push_back(cut(shape, at));
            return true;
        });
        return first;
    }

    template <typename Visit>
    [[gnu::noinline]] bool forSeveral(Size stone, Visit visit) {
        const Shape shape = shapeOf(stone);
        if (std::max(stone.width, stone.height) > largestKept)
            return forEachPlace(shape, [&](Point at) { return visit(cut(shape, at), at); });
        const Block* next = keptFor(stone);
        return forEachPlace(shape, [&](Point at) { return visit(*next++, at); });
    }

    const StoneShapes& shapes_;
    int growth_;
    int sizes_;
    std::vector<int> firstOf_;
    std::vector<Block> kept_;
};

} // namespace mortar
