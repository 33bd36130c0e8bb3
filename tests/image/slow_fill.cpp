#include "tests/image/slow_fill.h"

namespace mortar::test {

Pixels slowSilhouette(const Rect& box, FillShape shape) {
    // In half pixels, from the centre of the nearest corner's circle.
    const int radius = std::max(2, static_cast<int>(0.4 * std::min(box.width, box.height) + 1e-9));
    const int diameter = shape == FillShape::Circle ? box.width : 2 * radius + 1;
    Pixels pixels;
    forEachPoint(Rect::of(box.size()), [&](Point p) {
        const int dx = std::max(0, diameter - 1 - 2 * std::min(p.x, box.width - 1 - p.x));
        const int dy = std::max(0, diameter - 1 - 2 * std::min(p.y, box.height - 1 - p.y));
        if (shape == FillShape::Square || dx * dx + dy * dy <= diameter * diameter)
            pixels.push_back(p + box.origin());
    });
    return pixels;
}

namespace {

/// The pixel that a place stands for. It shares no code with `Surface`, which the fast fill uses.
std::optional<Point> slowPlace(Point p, Size size, bool wraps) {
    while (wraps && (p.x < 0 || p.y < 0))
        p = p + Point{size.width, size.height};
    if (wraps)
        return Point{p.x % size.width, p.y % size.height};
    return p.x >= 0 && p.y >= 0 && p.x < size.width && p.y < size.height ? std::optional(p) : std::nullopt;
}

} // namespace

Grid<int> slowRegion(const Image& image, Point click, bool wraps) {
    Grid<int> region(image.pixels.size());

    for (Pixels front{click}; !front.empty();) {
        const std::optional<Point> p = slowPlace(front.back(), region.size(), wraps);
        front.pop_back();
        if (!p || region[*p] == 1 || image.pixels[*p] != image.pixels[click])
            continue;
        region[*p] = 1;
        for (const Side side : allSides)
            front.push_back(*p + stepTowards(side));
    }
    return region;
}

bool slowFits(const Pixels& silhouette, const Grid<int>& free, const FillSettings& settings, bool wraps) {
    return std::all_of(silhouette.begin(), silhouette.end(), [&](Point p) {
        bool fits = wraps || free.bounds().grown(-settings.edgeBuffer).contains(p);
        forEachPoint(cellAt(p).grown(settings.buffer), [&](Point near) {
            const std::optional<Point> place = slowPlace(near, free.size(), wraps);
            fits = fits && (!place || free[*place] == 1);
        });
        return fits;
    });
}

void slowSet(Grid<int>& free, const Pixels& silhouette, int value) {
    for (const Point p : silhouette)
        free[*slowPlace(p, free.size(), true)] = value;
}

Image raggedImage(Size size, Random& random) {
    Image image{Grid<Pixel>(size, 0xffffffff)};
    for (int blots = random.below(7); blots > 0; --blots)
        image.pixels.fill({random.below(size.width), random.below(size.height),
                           random.between(1, 1 + size.width / 3), random.between(1, 4)},
                          0xff804020);
    return image;
}

} // namespace mortar::test
