#pragma once

#include "libcore/image/shape.h"

#include <bit>

namespace mortar {

/// One bit a pixel, so that a whole row of a stone is tested or changed at once.
class BitMask {
public:
    BitMask() = default;
    explicit BitMask(Size size);

    Size size() const { return size_; }
    Rect bounds() const { return Rect::of(size_); }
    std::int64_t count() const;

    bool test(Point p) const { return ((row(p.y)[p.x / wordBits] >> (p.x % wordBits)) & 1U) != 0; }
    void set(Point p) { row(p.y)[p.x / wordBits] |= Word{1} << (p.x % wordBits); }
    void clear(Point p) { row(p.y)[p.x / wordBits] &= ~(Word{1} << (p.x % wordBits)); }

    /// These two pass over the part of the shape that is off the mask.
    void set(const Shape& shape);
    void clear(const Shape& shape);

    // Sixteen bits of each row from `top` down, whose x is a multiple of sixteen. Nothing is written beyond
    // the mask.
    void readStrip(Point top, std::span<std::uint16_t> rows) const;
    void writeStrip(Point top, std::span<const std::uint16_t> rows);
    /// Of a row that is clear. The bytes must be under 128.
    void setRowAtZeros(int y, std::span<const std::uint8_t> bytes);
    /// Set at each top left where a shape of this size and corner would lie on set bits only.
    BitMask placesFor(const Shape& shape) const;

    /// Sets the bits that are set in `other`, which lies at `origin` on this mask.
    void add(const BitMask& other, Point origin);
    BitMask transposed() const;

    /// The first set bit at or after `from`, in reading order.
    std::optional<Point> firstFrom(Point from) const;
    /// The same within `area`, which lies on the mask and holds `from`, going round to its start.
    std::optional<Point> nextWithin(const Rect& area, Point from) const;
    /// How many bits in a row are set, starting at `from` and counting no further than `most`.
    int runRight(Point from, int most) const;
    int runLeft(Point from, int most) const;

    /// Calls `visit` with each set bit in `area`, in reading order.
    template <typename Visit>
    void forEachSet(const Rect& area, Visit visit) const {
        const Rect inside = area.intersected(bounds());
        for (int y = inside.y; y < inside.bottom(); ++y)
            for (int x = inside.x; x < inside.right(); x += wordBits)
                for (Word bits = bitsAt(x, y) & lowBits(inside.right() - x); bits != 0; bits &= bits - 1)
                    visit(Point{x + std::countr_zero(bits), y});
    }

private:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    /// A row of a shape up to this wide lies within the eight bytes that start at its first bit's byte, so
    /// one unaligned load has all of it.
    static constexpr int narrow = wordBits - 7;
    static_assert(std::endian::native == std::endian::little);

    std::size_t byteOf(Point p) const {
        return static_cast<std::size_t>(p.y) * rowBytes() + static_cast<unsigned>(p.x) / 8;
    }
    std::size_t rowBytes() const { return static_cast<std::size_t>(stride_) * sizeof(Word); }

    /// `count` is at least 1.
    static Word lowBits(int count) { return ~Word{0} >> std::max(0, wordBits - count); }

    Word* row(int y) { return words_.data() + static_cast<std::size_t>(y) * stride_; }
    const Word* row(int y) const { return words_.data() + static_cast<std::size_t>(y) * stride_; }

    /// The 64 bits that start at `x`. The second shift is split because shifting by 64 is undefined.
    Word bitsAt(unsigned x, int y) const {
        const Word* words = row(y) + x / wordBits;
        const unsigned shift = x % wordBits;
        return words[0] >> shift | words[1] << 1U << (wordBits - 1 - shift);
    }

    template <bool Value>
    void assignBits(unsigned x, int y, Word bits);
    template <bool Value>
    void assign(const Shape& shape);
    /// Keeps the bits that are set in `other` too, `offset` further right and down. `other` may be this mask.
    void keepWhereSet(const BitMask& other, Point offset);
    BitMask rowsFrom(int top, int count) const;
    /// Keeps the bits at the top left of a wholly set box.
    void keepCornersOf(Size box);

    Size size_;
    /// Words a row. The last is spare and zero, so that `bitsAt` needs no test for the row's end.
    int stride_ = 0;
    std::vector<Word> words_;
};

} // namespace mortar
