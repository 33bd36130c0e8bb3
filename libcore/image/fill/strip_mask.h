#pragma once

#include "libcore/base/simd.h"
#include "libcore/image/bit_mask.h"
#include "libcore/image/fill/stone_blocks.h"

#include <array>
#include <bit>

namespace mortar {

struct BitBlock {
    std::array<std::uint16_t, blockSide> rows{};

    void setRow(int row, int from, int to) {
        rows[row] = static_cast<std::uint16_t>((1U << to) - (1U << from));
    }
};

/// One bit a pixel, in upright strips as wide as a block. A block lies on two strips, and its rows in each
/// follow one another in memory.
class StripMask {
public:
    StripMask() = default;
    /// Blocks may start up to `margin` pixels beyond its sides.
    StripMask(const BitMask& bits, int margin);

    Size size() const { return size_; }
    BitMask bits() const;

    bool covers(const BitBlock& block, Point at) {
        Rows missing{};
        forEachPart(block, at, [&missing](Rows wanted, const std::uint16_t* place) {
            missing = missing | (wanted & ~vectorAt<Rows>(place));
        });
        const auto [upper, lower] = std::bit_cast<std::array<std::uint64_t, 2>>(missing);
        return (upper | lower) == 0;
    }

    [[gnu::always_inline]] void prefetch(Point at) const {
        for (const std::size_t place : {indexOf(at), indexOf(at) + stride_}) {
            prefetchMemory(&words_[place]);
            prefetchMemory(&words_[place + blockSide - 1]);
        }
    }

    template <bool Value>
    void assign(const BitBlock& block, Point at) {
        forEachPart(block, at, [](Rows changed, std::uint16_t* place) {
            const Rows rows = Value ? vectorAt<Rows>(place) | changed : vectorAt<Rows>(place) & ~changed;
            std::memcpy(place, &rows, sizeof rows);
        });
    }

private:
    using Rows = Shorts8;

    std::size_t indexOf(Point p) const {
        return static_cast<unsigned>(p.x + margin_) / blockSide * stride_ +
               static_cast<unsigned>(p.y + margin_);
    }

    template <typename Visit>
    void forEachPart(const BitBlock& block, Point at, Visit visit) {
        const int shift = at.x & (blockSide - 1);
        std::uint16_t* place = &words_[indexOf(at)];
        const std::size_t stride = stride_;
        for (const std::size_t half : {0, blockSide / 2}) {
            const auto rows = vectorAt<Rows>(&block.rows[half]);
            visit(rows << shift, place + half);
            visit(rows >> 1 >> (blockSide - 1 - shift), place + half + stride);
        }
    }

    Size size_;
    /// A whole number of strips.
    int margin_ = 0;
    std::size_t stride_ = 0;
    std::vector<std::uint16_t> words_;
};

} // namespace mortar
