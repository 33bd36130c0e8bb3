#pragma once

#include "libcore/image/region.h"

#include <memory>

namespace mortar {

/// Selected pixels. On a surface that wraps, the box may reach onto the repeats.
struct Marquee {
    Rect box;
    /// Lies over the box. Without it, all of the box is selected.
    std::shared_ptr<const BitMask> mask;

    bool operator==(const Marquee&) const = default;

    bool contains(Point p) const { return box.contains(p) && (!mask || mask->test(p - box.origin())); }
};

/// The region, and what was selected before.
Marquee marqueeOf(const Region& region, const std::optional<Marquee>& before);

/// The lines between selected pixels and others, each as a box with no width or no height.
std::vector<Rect> outlineOf(const Marquee& marquee);

/// Where painting may land.
struct PaintArea {
    Surface surface;
    std::optional<Marquee> selection;

    bool operator==(const PaintArea&) const = default;

    /// The pixel that painting at `p` changes: nothing off the surface or outside the selection.
    std::optional<Point> target(Point p) const;
    /// The surface, narrowed to the selection's box.
    Surface fillCanvas() const;
    /// As `target`, where a region can start there.
    std::optional<Point> fillTarget(Point p) const;
    /// As far as it is selected. `click` is a `fillTarget`.
    Region regionAt(const Grid<Pixel>& pixels, bool isIndexed, Point click) const;
    /// All that is selected, whatever its colours. There must be a `fillTarget`.
    Region selectedRegion() const;
};

} // namespace mortar
