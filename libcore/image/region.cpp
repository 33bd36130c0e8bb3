// The region is found by a scan-line flood fill, which takes each run of a row once.

#include "libcore/image/region.h"

namespace mortar {

BitMask Region::over(const Rect& window) const {
    BitMask shown(window.size());
    const Rect box = canvas.box.moved(-window.origin());
    if (!canvas.wraps) {
        shown.set(Shape{shown.bounds()});
        shown.clear(Shape{box});
        shown.add(mask, box.origin());
        return shown;
    }
    for (int y = wrapped(box.y, box.height) - box.height; y < window.height; y += box.height)
        for (int x = wrapped(box.x, box.width) - box.width; x < window.width; x += box.width)
            shown.add(mask, {x, y});
    return shown;
}

Region regionAt(const Grid<Pixel>& pixels, bool isIndexed, Point click, const Surface& canvas) {
    const Pixel clicked = pixels[click];
    const bool onlyAlphaCounts = !isIndexed && Colour{clicked}.alpha() == 0;
    const Pixel compared = onlyAlphaCounts ? black.argb : ~Pixel{0};
    const auto matches = [clicked, compared](Pixel pixel) { return ((pixel ^ clicked) & compared) == 0; };

    const Rect& box = canvas.box;
    const Surface local{Rect::of(box.size()), canvas.wraps};
    Region region{canvas, {}, BitMask(box.size())};
    // Each entry is one row high: pixels beside a run that was found, in the mask's coordinates.
    std::vector<Rect> unsearched{cellAt(click - box.origin())};
    const auto searchLater = [&](Point start, int length) {
        if (const std::optional<Point> at = local.place(start))
            unsearched.push_back(Rect::at(*at, {length, 1}));
    };
    while (!unsearched.empty()) {
        const Rect stretch = unsearched.back();
        unsearched.pop_back();
        const int y = stretch.y;
        const auto line = pixels.row(box.y + y).subspan(box.x, box.width);
        for (int x = stretch.x; x < stretch.right(); ++x) {
            x += region.mask.runRight({x, y}, stretch.right() - x);
            if (x == stretch.right() || !matches(line[x]))
                continue;
            int left = x;
            while (left > 0 && matches(line[left - 1]))
                --left;
            x = static_cast<int>(std::find_if_not(line.begin() + x, line.end(), matches) - line.begin());

            const Rect run{left, y, x - left, 1};
            region.mask.set(Shape{run});
            region.bounds = region.bounds.united(run.moved(box.origin()));
            searchLater({left, y - 1}, run.width);
            searchLater({left, y + 1}, run.width);
            if (left == 0 || x == box.width)
                searchLater({left == 0 ? -1 : x, y}, 1);
        }
    }
    return region;
}

void paintRegion(Grid<Pixel>& pixels, const Region& region, Pixel pixel) {
    const Point origin = region.canvas.box.origin();
    region.mask.forEachSet(region.bounds.moved(-origin), [&](Point p) { pixels[p + origin] = pixel; });
}

} // namespace mortar
