#pragma once

#include "libcore/image/fill/fill_settings.h"
#include "libcore/image/fill/strip_mask.h"
#include "libcore/image/region.h"

namespace mortar {

/// What is left of a region as stones are laid in it, and the one home of the fit test.
///
/// Coordinates start at the top left of `area()`. The mask has a margin of `buffer` around that area. A stone
/// grown by `buffer` keeps its corner, so a stone fits exactly where its grown self covers free bits only. On
/// a torus the mask goes on for one more stone to the right and below, and every change is made to each
/// repeat.
class FreeSpace {
public:
    FreeSpace(const Region& region, const FillSettings& settings);
    FreeSpace(const FreeSpace&) = delete;
    FreeSpace& operator=(const FreeSpace&) = delete;

    /// The part of the image in which stones may lie.
    Rect area() const { return area_; }
    Surface surface() const { return {Rect::of(area_.size()), wraps_}; }
    Shape shapeOf(const Rect& stone) const { return shapes_.of(stone); }

    /// Also false for a stone over the largest size.
    bool fits(const Rect& stone) {
        const Point at = wraps_ ? *surface().place(stone.origin()) : stone.origin();
        return stone.width <= largest_.width && stone.height <= largest_.height &&
               (wraps_ || Rect::of(area_.size()).contains(stone)) &&
               grown_.forEach(stone.size(), [this, at](const BitBlock& block, Point within) {
                   return free_.covers(block, at + within);
               });
    }
    /// Set at each top left where a square stone of this side fits.
    BitMask placesFor(int side) const;

    /// On a large canvas, the next stone is seldom in the cache.
    [[gnu::always_inline]] void expect(const Rect& stone) const {
        free_.prefetch(wraps_ ? *surface().place(stone.origin()) : stone.origin());
    }

    void take(const Rect& stone) { assign<false>(stone); }
    void giveBack(const Rect& stone) { assign<true>(stone); }

private:
    template <bool IsFree>
    void assign(const Rect& stone);

    int buffer_;
    bool wraps_;
    Rect area_;
    Size largest_;
    StoneShapes shapes_;
    StoneBlocks<BitBlock> plain_;
    StoneBlocks<BitBlock> grown_;
    StripMask free_;
};

/// The part of the image that a fill of this region may cover, were it all free.
Rect fillArea(const Region& region, const FillSettings& settings);

/// The largest shape that fits on a canvas. On a torus it must keep the buffer from its own repeat.
Size largestShapeOn(const Surface& canvas, int buffer);

} // namespace mortar
