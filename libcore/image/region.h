#pragma once

#include "libcore/image/bit_mask.h"
#include "libcore/image/surface.h"

namespace mortar {

/// The pixels of one colour that are joined to a clicked pixel through straight neighbours.
struct Region {
    /// The part of the image that was searched. Unless it wraps, its border counts as the canvas edge.
    Surface canvas;
    /// The smallest box around the region, in the image's coordinates.
    Rect bounds;
    /// Lies over the canvas.
    BitMask mask;

    bool contains(Point p) const { return canvas.box.contains(p) && mask.test(p - canvas.box.origin()); }
    /// The region over any window. Beyond the canvas it repeats if that wraps, and is all set if not.
    BitMask over(const Rect& window) const;
};

/// The canvas lies on the image and holds `click`. In true colour, all fully transparent pixels are one
/// colour.
Region regionAt(const Grid<Pixel>& pixels, bool isIndexed, Point click, const Surface& canvas);

inline Region regionAt(const Image& image, Point click, const Surface& canvas) {
    return regionAt(image.pixels, image.isIndexed(), click, canvas);
}

void paintRegion(Grid<Pixel>& pixels, const Region& region, Pixel pixel);

} // namespace mortar
