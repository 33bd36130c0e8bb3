#include "libcore/image/paint_area.h"

#include <utility>

namespace mortar {

Marquee marqueeOf(const Region& region, const std::optional<Marquee>& before) {
    const Rect box = before ? region.bounds.united(before->box) : region.bounds;
    BitMask mask(box.size());
    forEachPoint(box, [&](Point p) {
        if (region.contains(p) || (before && before->contains(p)))
            mask.set(p - box.origin());
    });
    return {box, std::make_shared<const BitMask>(std::move(mask))};
}

std::vector<Rect> outlineOf(const Marquee& marquee) {
    const Rect& box = marquee.box;
    if (!marquee.mask)
        return {{box.x, box.y, box.width, 0},
                {box.x, box.bottom(), box.width, 0},
                {box.x, box.y, 0, box.height},
                {box.right(), box.y, 0, box.height}};
    std::vector<Rect> lines;
    const auto trace = [&](Point start, Point along, int length) {
        int run = 0;
        for (int step = 0; step <= length; ++step) {
            const Point p = start + along * step;
            if (marquee.contains(p) != marquee.contains(p - Point{along.y, along.x}))
                ++run;
            else if (const int ended = std::exchange(run, 0); ended > 0)
                lines.push_back(
                    {p.x - along.x * ended, p.y - along.y * ended, along.x * ended, along.y * ended});
        }
    };
    for (int y = box.y; y <= box.bottom(); ++y)
        trace({box.x, y}, {1, 0}, box.width);
    for (int x = box.x; x <= box.right(); ++x)
        trace({x, box.y}, {0, 1}, box.height);
    return lines;
}

std::optional<Point> PaintArea::target(Point p) const {
    if (selection) {
        const Surface aroundSelection{Rect::at(selection->box.origin(), surface.box.size()), surface.wraps};
        if (!selection->contains(surface.wraps ? aroundSelection.place(p).value_or(p) : p))
            return std::nullopt;
    }
    return surface.place(p);
}

Surface PaintArea::fillCanvas() const {
    if (!selection)
        return surface;
    const Point origin = surface.place(selection->box.origin()).value_or(selection->box.origin());
    return {Rect::at(origin, selection->box.size()).intersected(surface.box), surface.wraps};
}

std::optional<Point> PaintArea::fillTarget(Point p) const {
    const std::optional<Point> at = target(p);
    return at && fillCanvas().box.contains(*at) ? at : std::nullopt;
}

Region PaintArea::regionAt(const Grid<Pixel>& pixels, bool isIndexed, Point click) const {
    Region region = mortar::regionAt(pixels, isIndexed, click, fillCanvas());
    if (selection && selection->mask)
        forEachPoint(region.bounds, [&](Point p) {
            if (!target(p))
                region.mask.clear(p - region.canvas.box.origin());
        });
    return region;
}

Region PaintArea::selectedRegion() const {
    const Surface canvas = fillCanvas();
    Region region{canvas, canvas.box, BitMask(canvas.box.size())};
    forEachPoint(canvas.box, [&](Point p) {
        if (target(p))
            region.mask.set(p - canvas.box.origin());
    });
    return region;
}

} // namespace mortar
