#include "libcore/pixel/bit_mask.h"

#include <cstring>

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

bool BitMask::covers(const Shape& shape) const {
    const Rect box = shape.box;
    if (!bounds().contains(box))
        return false;
    if (box.width > narrow) {
        for (int y = 0; y < box.height; ++y) {
            const int inset = shape.inset(y);
            const int length = box.width - 2 * inset;
            if (runRight({box.x + inset, box.y + y}, length) < length)
                return false;
        }
        return true;
    }

    const std::size_t step = rowBytes();
    const Word wholeRow = lowBits(box.width) << (box.x % 8);
    const unsigned char* top = reinterpret_cast<const unsigned char*>(words_.data()) + byteOf(box.origin());
    const unsigned char* bottom = top + (box.height - 1) * step;
    Word missing = 0;
    for (const int inset : shape.corner) {
        missing |= ~(wordAt(top) & wordAt(bottom)) & wholeRow >> inset & wholeRow << inset;
        top += step;
        bottom -= step;
    }
    if (missing != 0)
        return false;
    for (; top <= bottom; top += step, bottom -= step)
        missing |= ~(wordAt(top) & wordAt(bottom));
    return (missing & wholeRow) == 0;
}

void BitMask::keepWhereSet(const BitMask& other, Point offset) {
    const unsigned shift = offset.x % wordBits;
    const int rows = std::max(0, size_.height - offset.y);
    const int words = std::max(0, stride_ - 1 - offset.x / wordBits);
    for (int y = 0; y < rows; ++y) {
        Word* kept = row(y);
        const Word* wanted = other.row(y + offset.y) + offset.x / wordBits;
        for (int word = 0; word < words; ++word)
            kept[word] &= wanted[word] >> shift | wanted[word + 1] << 1U << (wordBits - 1 - shift);
        std::fill(kept + words, row(y + 1), 0);
    }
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
    for (int y = from.y; y < size_.height; ++y)
        for (int x = y == from.y ? from.x : 0; x < size_.width; x += wordBits)
            if (const Word bits = bitsAt(x, y); bits != 0)
                return Point{x + std::countr_zero(bits), y};
    return std::nullopt;
}

std::optional<Point> BitMask::nextWithin(const Rect& area, Point from) const {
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
