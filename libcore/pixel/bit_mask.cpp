#include "libcore/pixel/bit_mask.h"

namespace mortar {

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
    if (box.width <= wordBits && !box.empty() && bounds().contains(box)) {
        const Word wholeRow = lowBits(box.width);
        int top = box.y;
        int bottom = box.bottom() - 1;
        for (const int inset : shape.corner) {
            const Word bits = wholeRow >> (2 * inset) << inset;
            assignBits<Value>(box.x, top++, bits);
            assignBits<Value>(box.x, bottom--, bits);
        }
        for (; top <= bottom; ++top)
            assignBits<Value>(box.x, top, wholeRow);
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
    if (box.width > wordBits) {
        for (int y = 0; y < box.height; ++y) {
            const int inset = shape.inset(y);
            const int length = box.width - 2 * inset;
            if (runRight({box.x + inset, box.y + y}, length) < length)
                return false;
        }
        return true;
    }

    const Word wholeRow = lowBits(box.width);
    int top = box.y;
    int bottom = box.bottom() - 1;
    Word missing = 0;
    for (const int inset : shape.corner)
        missing |= ~(bitsAt(box.x, top++) & bitsAt(box.x, bottom--)) & (wholeRow >> (2 * inset) << inset);
    if (missing != 0)
        return false;
    for (; top <= bottom; ++top)
        missing |= ~bitsAt(box.x, top);
    return (missing & wholeRow) == 0;
}

void BitMask::keepWhereSet(const BitMask& other, Point offset) {
    const int rows = std::max(0, size_.height - offset.y);
    const int words = std::max(0, stride_ - 1 - offset.x / wordBits);
    for (int y = 0; y < rows; ++y) {
        Word* kept = row(y);
        for (int word = 0; word < words; ++word)
            kept[word] &= other.bitsAt(word * wordBits + offset.x, y + offset.y);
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

BitMask BitMask::placesFor(const Shape& shape) const {
    BitMask places(size_);
    places.set(Shape{bounds()});
    // The shape is the union of one box for each step of its corner.
    BitMask boxPlaces;
    for (int step = 0; step <= std::ssize(shape.corner); ++step) {
        const int inset = shape.inset(step);
        if (step > 0 && inset == shape.inset(step - 1))
            continue;
        boxPlaces = *this;
        boxPlaces.keepCornersOf({shape.box.width - 2 * inset, shape.box.height - 2 * step});
        places.keepWhereSet(boxPlaces, {inset, step});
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
