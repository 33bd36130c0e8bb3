#include "libcore/image/fill/strip_mask.h"

namespace mortar {
namespace {

/// An odd multiple of 64. A processor takes a load for dependent on a store that is about a multiple of 4,096
/// bytes away.
int strideFor(int rows) {
    return ((rows / 64 + 1) | 1) * 64;
}

/// In bands of rows, which keeps both kinds of mask in the cache.
template <typename Copy>
void forEachStripPiece(Size size, Copy copy) {
    constexpr int band = 32;
    for (int top = 0; top < size.height; top += band)
        for (int x = 0; x < size.width; x += blockSide)
            copy(Point{x, top}, std::min(band, size.height - top));
}

} // namespace

StripMask::StripMask(const BitMask& bits, int margin)
    : size_(bits.size()), margin_((margin + blockSide - 1) / blockSide * blockSide),
      stride_(strideFor(size_.height + 2 * margin_ + blockSide)),
      words_(stride_ * ((size_.width + 2 * margin_) / blockSide + 2)) {
    forEachStripPiece(size_, [&](Point top, int rows) {
        bits.readStrip(top, std::span(words_).subspan(indexOf(top), rows));
    });
}

BitMask StripMask::bits() const {
    BitMask bits(size_);
    forEachStripPiece(size_, [&](Point top, int rows) {
        bits.writeStrip(top, std::span(words_).subspan(indexOf(top), rows));
    });
    return bits;
}

} // namespace mortar
