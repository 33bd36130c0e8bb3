#include "libcore/image/bit_mask.h"

#include <cstring>
#include <utility>

namespace mortar {
namespace {

std::uint64_t wordAt(const unsigned char* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

} // namespace

BitMask::BitMask(Size size)
    : size_(size), stride_((size.width + wordBits - 1) / wordBits + 1),
      words_(static_cast<std::size_t>(stride_) * size.height) {}

std::int64_t BitMask::count() const {
    std::int64_t total = 0;
    for (const Word word : words_)
        total += std::popcount(word);
    return total;
}

template <bool Value>
void BitMask::assignBits(unsigned x, int y, Word bits) {
    Word* words = row(y) + x / wordBits;
    const unsigned shift = x % wordBits;
    const Word low = bits << shift;
    const Word high = bits >> 1U >> (wordBits - 1 - shift);
    words[0] = Value ? words[0] | low : words[0] & ~low;
    words[1] = Value ? words[1] | high : words[1] & ~high;
}

template <bool Value>
void BitMask::assign(const Shape& shape) {
    const Rect box = shape.box;
    if (box.width <= narrow && !box.empty() && bounds().contains(box)) {
        const auto change = [](unsigned char* bytes, Word bits) {
            const Word word = Value ? wordAt(bytes) | bits : wordAt(bytes) & ~bits;
            std::memcpy(bytes, &word, sizeof word);
        };
        const std::size_t step = rowBytes();
        const Word wholeRow = lowBits(box.width) << (box.x % 8);
        unsigned char* top = reinterpret_cast<unsigned char*>(words_.data()) + byteOf(box.origin());
        unsigned char* bottom = top + (box.height - 1) * step;
        for (const int inset : shape.corner) {
            const Word bits = wholeRow >> inset & wholeRow << inset;
            change(top, bits);
            change(bottom, bits);
            top += step;
            bottom -= step;
        }
        for (; top <= bottom; top += step)
            change(top, wholeRow);
        return;
    }
    for (int y = std::max(0, box.y); y < std::min(size_.height, box.bottom()); ++y) {
        const int inset = shape.inset(y - box.y);
        const int end = std::min(size_.width, box.right() - inset);
        for (int x = std::max(0, box.x + inset); x < end; x += wordBits)
            assignBits<Value>(x, y, lowBits(end - x));
    }
}

void BitMask::set(const Shape& shape) {
    assign<true>(shape);
}

void BitMask::clear(const Shape& shape) {
    assign<false>(shape);
}

void BitMask::readStrip(Point top, std::span<std::uint16_t> rows) const {
    const unsigned char* bytes = reinterpret_cast<const unsigned char*>(words_.data()) + byteOf(top);
    for (std::size_t y = 0; y < rows.size(); ++y)
        std::memcpy(&rows[y], bytes + y * rowBytes(), sizeof(std::uint16_t));
}

void BitMask::writeStrip(Point top, std::span<const std::uint16_t> rows) {
    unsigned char* bytes = reinterpret_cast<unsigned char*>(words_.data()) + byteOf(top);
    const std::size_t step = rowBytes();
    const Word within = lowBits(size_.width - top.x);
    for (const std::uint16_t row : rows) {
        const auto bits = static_cast<std::uint16_t>(row & within);
        std::memcpy(std::exchange(bytes, bytes + step), &bits, sizeof bits);
    }
}

void BitMask::setRowAtZeros(int y, std::span<const std::uint8_t> bytes) {
    auto* bits = reinterpret_cast<unsigned char*>(row(y));
    constexpr Word tops = 0x8080808080808080;
    // The multiplication gathers the top bits of eight bytes in the last.
    for (const std::uint8_t *eight = bytes.data(), *end = eight + bytes.size() / 8 * 8; eight != end;
         eight += 8)
        *bits++ = static_cast<unsigned char>(((tops - wordAt(eight)) & tops) * 0x0002040810204081 >> 56U);
    for (std::size_t x = bytes.size() / 8 * 8; x < bytes.size(); ++x)
        *bits |= static_cast<unsigned char>((bytes[x] == 0 ? 1U : 0U) << x % 8);
}

void BitMask::keepWhereSet(const BitMask& other, Point offset) {
    const unsigned shift = offset.x % wordBits;
    const int skipped = std::min(offset.x / wordBits, stride_ - 1);
    const int rows = std::max(0, size_.height - offset.y);
    // All rows as one, which vectorises. What is drawn in from the next row is cleared afterwards.
    const std::ptrdiff_t words = std::ptrdiff_t{rows} * stride_ - skipped - 1;
    Word* kept = row(0);
    const Word* wanted = other.row(size_.height - rows) + (rows > 0 ? skipped : 0);
    for (std::ptrdiff_t word = 0; word < words; ++word)
        kept[word] &= wanted[word] >> shift | wanted[word + 1] << 1U << (wordBits - 1 - shift);
    for (int y = 0; y < rows && skipped > 0; ++y)
        std::fill(row(y + 1) - 1 - skipped, row(y + 1), 0);
    std::fill(row(rows), row(size_.height), 0);
}

void BitMask::keepCornersOf(Size box) {
    // Each pass doubles the length of the run that a bit stands for.
    for (int run = 1; run < box.width; run *= 2)
        keepWhereSet(*this, {std::min(run, box.width - run), 0});
    for (int run = 1; run < box.height; run *= 2)
        keepWhereSet(*this, {0, std::min(run, box.height - run)});
}

BitMask BitMask::rowsFrom(int top, int count) const {
    BitMask band({size_.width, std::min(count, size_.height - top)});
    std::copy(row(top), row(top + band.size_.height), band.words_.begin());
    return band;
}

BitMask BitMask::placesFor(const Shape& shape) const {
    BitMask places(size_);
    // In bands, so that the many passes over each stay in the cache.
    const int bandRows = std::max(128, 8 * shape.box.height);
    for (int top = 0; top < size_.height; top += bandRows) {
        const BitMask band = rowsFrom(top, bandRows + shape.box.height);
        BitMask found(band.size_);
        found.set(Shape{found.bounds()});
        // The shape is the union of one box for each step of its corner.
        for (int step = 0; step <= std::ssize(shape.corner); ++step) {
            const int inset = shape.inset(step);
            if (step > 0 && inset == shape.inset(step - 1))
                continue;
            BitMask boxPlaces = band;
            boxPlaces.keepCornersOf({shape.box.width - 2 * inset, shape.box.height - 2 * step});

            found.keepWhereSet(boxPlaces, {inset, step});
        }
        std::copy(found.row(0), found.row(std::min(bandRows, found.size_.height)), places.row(top));
    }
    return places;
}

void BitMask::add(const BitMask& other, Point origin) {
    const Rect shared = bounds().intersected(other.bounds().moved(origin));
    for (int y = shared.y; y < shared.bottom(); ++y)
        for (int x = shared.x; x < shared.right(); x += wordBits)
            assignBits<true>(x, y, other.bitsAt(x - origin.x, y - origin.y) & lowBits(shared.right() - x));
}

BitMask BitMask::transposed() const {
    BitMask turned({size_.height, size_.width});
    // In strips, so that the rows being written stay in the cache.
    for (int x = 0; x < size_.width; x += wordBits)
        forEachSet({x, 0, wordBits, size_.height}, [&turned](Point p) { turned.set(Point{p.y, p.x}); });
    return turned;
}

std::optional<Point> BitMask::firstFrom(Point from) const {
    if (from.y >= size_.height)
        return std::nullopt;
    const Word* word = row(from.y) + from.x / wordBits;
    Word bits = *word >> from.x % wordBits << from.x % wordBits;
    while (bits == 0 && ++word != row(size_.height))
        bits = *word;
    const auto index = static_cast<int>(word - row(0));
    return bits == 0
               ? std::nullopt
               : std::optional(Point{index % stride_ * wordBits + std::countr_zero(bits), index / stride_});
}

std::optional<Point> BitMask::nextWithin(const Rect& area, Point from) const {
    if (area.width <= narrow) {
        const Word wholeRow = lowBits(area.width);
        const auto bitsOf = [&](int y) {
            return wordAt(reinterpret_cast<const unsigned char*>(words_.data()) + byteOf({area.x, y})) >>
                       area.x % 8 &
                   wholeRow;
        };
        Word bits = bitsOf(from.y) & wholeRow << (from.x - area.x);
        for (int rows = 0; bits == 0 && rows < area.height; ++rows)
            bits = bitsOf(from.y = from.y + 1 == area.bottom() ? area.y : from.y + 1);
        return bits == 0 ? std::nullopt : std::optional(Point{area.x + std::countr_zero(bits), from.y});
    }
    // The first row comes again at the end, for what lies before `from`.
    for (int rows = 0; rows <= area.height; ++rows) {
        for (; from.x < area.right(); from.x += wordBits)
            if (const Word bits = bitsAt(from.x, from.y) & lowBits(area.right() - from.x); bits != 0)
                return Point{from.x + std::countr_zero(bits), from.y};
        from = {area.x, from.y + 1 == area.bottom() ? area.y : from.y + 1};
    }
    return std::nullopt;
}

int BitMask::runRight(Point from, int most) const {
    most = std::min(most, size_.width - from.x);
    int run = 0;
    for (int ones = wordBits; ones == wordBits && run < most; run += ones)
        ones = std::countr_one(bitsAt(from.x + run, from.y));
    return std::min(run, most);
}

int BitMask::runLeft(Point from, int most) const {
    most = std::min(most, from.x + 1);
    int run = 0;
    while (run < most) {
        const int x = from.x - run;
        const int inWord = x % wordBits + 1;
        const int ones = std::countl_one(row(from.y)[x / wordBits] << (wordBits - inWord));
        run += ones;
        if (ones < inWord)
            break;
    }
    return std::min(run, most);
}

} // namespace mortar
