#include "libcore/art/built_in/fixture_art.h"

#include "libcore/image/layers.h"
#include "libcore/image/line.h"
#include "libcore/image/pixel_art.h"
#include "libcore/image/ramps.h"

namespace mortar {
namespace {

/// Lengths are in sixteenths of a tile, and lines are one pixel thick at any size.
class FixtureCanvas {
public:
    FixtureCanvas(int tileSize, Size tiles)
        : pixels({tiles.width * tileSize, tiles.height * tileSize}), size_(tileSize) {}

    /// Halves are rounded towards the middle of the picture, which keeps it symmetric.
    Rect inPixels(const Rect& box) const {
        const auto scaled = [this](int at, int length) {
            return (at * size_ + (2 * at * size_ < 16 * length ? 8 : 7)) / 16;
        };
        const Point first{scaled(box.x, pixels.width()), scaled(box.y, pixels.height())};
        return Rect::at(first, {scaled(box.right(), pixels.width()) - first.x,
                                scaled(box.bottom(), pixels.height()) - first.y});
    }

    void fill(const Rect& box, Pixel pixel) { pixels.fill(inPixels(box), pixel); }

    /// With an outline within the box, and lit from the top left.
    void slab(const Rect& box, const Ramp& ramp, int tone) {
        const Rect outer = inPixels(box);
        const Rect inner = outer.grown(-1);
        pixels.fill(outer, ramps::ink[0]);
        pixels.fill(inner, ramp[inner.width > 2 && inner.height > 2 ? tone - 1 : tone]);
        pixels.fill({inner.x, inner.y, inner.width - 1, inner.height - 1}, ramp[tone]);
        pixels.fill({inner.x, inner.y, inner.width - 1, 1}, ramp[tone + 1]);
    }

    /// One pixel thick, along the left or the top of a box that has no width or no height.
    void line(const Rect& box, Pixel pixel) {
        const Rect at = inPixels(box);
        pixels.fill({at.x, at.y, std::max(1, at.width), std::max(1, at.height)}, pixel);
    }

    /// Draws on a clear sheet, outlines that, and lays it over the picture.
    template <typename Draw>
    void outlined(Draw draw) {
        Grid<Pixel> under = std::exchange(pixels, Grid<Pixel>(pixels.size()));
        draw();
        addOutline(pixels, ramps::ink[0]);
        overlay(under, {}, pixels, pixels.bounds());
        pixels = std::move(under);
    }

    Grid<Pixel> pixels;

private:
    int size_;
};

void drawPlanks(FixtureCanvas& canvas, const Rect& box) {
    canvas.fill(box, ramps::wood[1]);
    for (int x = box.x + 3; x < box.right() - 1; x += 3)
        canvas.line({x, box.y, 0, box.height}, ramps::wood[0]);
    canvas.line({box.x, box.y, box.width, 0}, ramps::wood[2]);
}

void drawPadlock(FixtureCanvas& canvas, Point middle) {
    canvas.outlined([&] {
        canvas.fill({middle.x - 2, middle.y - 5, 4, 4}, ramps::bone[1]);
        canvas.fill({middle.x - 1, middle.y - 4, 2, 3}, ramps::transparent);
        canvas.fill({middle.x - 3, middle.y - 2, 6, 6}, ramps::gold[0]);
        canvas.fill({middle.x - 3, middle.y - 2, 6, 5}, ramps::gold[1]);
        canvas.line({middle.x - 3, middle.y - 2, 6, 0}, ramps::gold[2]);
        canvas.fill({middle.x - 1, middle.y, 2, 2}, ramps::ink[0]);
    });
}

void drawArrow(FixtureCanvas& canvas, Point middle, Side side) {
    const Point ahead = stepTowards(side);
    const Point centre = canvas.inPixels(Rect::at(middle, {})).origin();
    const int length = canvas.inPixels({0, 0, 4, 4}).width;
    canvas.outlined([&] {
        forEachPoint(Rect::at(centre, {}).grown(length), [&](Point p) {
            // In half pixels from the middle.
            const Point off = (p - centre) * 2 + Point{1, 1};
            const int along = off.x * ahead.x + off.y * ahead.y;
            const int aside = std::abs(off.x * ahead.y + off.y * ahead.x);
            if (along > 0 ? aside + along <= 2 * length : 2 * aside < 2 * length - 2)
                canvas.pixels[p] = ramps::gold[along > 0 ? 2 : 1];
        });
    });
}

void drawLeafFromFront(FixtureCanvas& canvas, Leaf leaf) {
    if (leaf == Leaf::Open) {
        canvas.outlined([&] {
            for (const int x : {4, 26})
                drawPlanks(canvas, {x, 16, 2, 14});
        });
    } else if (leaf == Leaf::OneWay) {
        canvas.outlined([&] {
            for (int x = 5; x < 28; x += 4)
                canvas.fill({x, 17, 2, 14}, ramps::bone[0]);
            for (const int y : {19, 27})
                canvas.fill({4, y, 24, 1}, ramps::bone[1]);
        });
    } else {
        canvas.outlined([&] {
            for (const int x : {3, 16})
                drawPlanks(canvas, {x, 16, 13, 15});
            for (const int y : {20, 27})
                canvas.fill({3, y, 26, 1}, ramps::bone[leaf == Leaf::Locked ? 1 : 0]);
            canvas.line({16, 16, 0, 15}, ramps::ink[0]);
            for (const int x : {13, 18})
                canvas.fill({x, 23, 1, 2}, ramps::gold[1]);
        });
    }
}

void drawLeafFromSide(FixtureCanvas& canvas, Leaf leaf, Side side) {
    canvas.outlined([&] {
        if (leaf == Leaf::Open) {
            for (const int y : {2, 25})
                drawPlanks(canvas, {side == Side::Left ? 3 : 19, y, 10, 5});
        } else if (leaf == Leaf::OneWay) {
            canvas.fill({15, 4, 2, 24}, ramps::bone[0]);
            for (int y = 7; y < 26; y += 4)
                canvas.fill({13, y, 6, 2}, ramps::bone[1]);
        } else {
            drawPlanks(canvas, {13, 4, 6, 24});
            for (const int y : {9, 22})
                canvas.fill({13, y, 6, 1}, ramps::bone[leaf == Leaf::Locked ? 1 : 0]);
            canvas.line({13, 16, 6, 0}, ramps::ink[0]);
        }
    });
}

} // namespace

Grid<Pixel> FixtureArt::doorFrame(Side side) const {
    FixtureCanvas canvas(size_, {2, 2});
    if (!isHorizontal(side)) {
        for (const int y : {0, 25})
            canvas.slab({12, y, 8, 7}, ramps::wall, 5);
        return canvas.pixels;
    }
    for (const int x : {0, 28}) {
        canvas.slab({x, 15, 4, 13}, ramps::wall, 4);
        canvas.slab({x, 27, 4, 5}, ramps::wall, 4);
    }
    for (const Rect stone : {Rect{0, 10, 7, 7}, Rect{25, 10, 7, 7}, Rect{6, 10, 8, 6}, Rect{18, 10, 8, 6}})
        canvas.slab(stone, ramps::wall, 4);
    canvas.slab({13, 8, 6, 8}, ramps::wall, 5);
    return canvas.pixels;
}

Grid<Pixel> FixtureArt::doorLeaf(Leaf leaf, Side side) const {
    FixtureCanvas canvas(size_, {2, 2});
    if (isHorizontal(side))
        drawLeafFromFront(canvas, leaf);
    else
        drawLeafFromSide(canvas, leaf, side);
    const Point middle{16, isHorizontal(side) ? 24 : 16};
    if (leaf == Leaf::Locked)
        drawPadlock(canvas, middle);
    else if (leaf == Leaf::OneWay)
        drawArrow(canvas, middle, side);
    // All of a leaf that is seen from the front lies in the lower row, under the lintel.
    if (isHorizontal(side))
        canvas.fill({0, 0, 32, 16}, ramps::transparent);
    return canvas.pixels;
}

Grid<Pixel> FixtureArt::crack() const {
    FixtureCanvas canvas(size_, {2, 2});
    const auto draw = [&canvas](std::initializer_list<Point> corners) {
        for (const Point* to = corners.begin() + 1; to != corners.end(); ++to)
            forEachOnLine(canvas.inPixels(cellAt(*(to - 1))).origin(), canvas.inPixels(cellAt(*to)).origin(),
                          [&canvas](Point p) { canvas.pixels[p] = ramps::ink[0]; });
    };
    draw({{15, 14}, {17, 19}, {14, 22}, {16, 26}, {13, 30}});
    draw({{17, 19}, {21, 21}, {22, 25}});
    draw({{14, 22}, {10, 21}, {8, 24}});
    return canvas.pixels;
}

Grid<Pixel> FixtureArt::pillar() const {
    FixtureCanvas canvas(size_, {1, 2});
    canvas.fill({1, 29, 14, 3}, ramps::floor[0]);
    canvas.slab({2, 25, 12, 6}, ramps::wall, 3);
    canvas.outlined([&] {
        canvas.fill({4, 9, 8, 17}, ramps::wall[4]);
        canvas.fill({5, 9, 2, 17}, ramps::wall[5]);
        canvas.fill({9, 9, 2, 17}, ramps::wall[3]);
        canvas.fill({11, 9, 1, 17}, ramps::wall[2]);
        canvas.fill({4, 9, 8, 2}, ramps::wall[2]);
    });
    canvas.slab({2, 2, 12, 8}, ramps::wall, 3);
    canvas.fill(Rect{3, 3, 10, 4}, ramps::wall[5]);
    canvas.line({3, 6, 10, 0}, ramps::wall[6]);
    return canvas.pixels;
}

Grid<Pixel> FixtureArt::banner() const {
    FixtureCanvas canvas(size_, {1, 1});
    canvas.outlined([&] {
        canvas.fill({4, 4, 8, 8}, ramps::cloth[2]);
        canvas.fill({5, 12, 6, 1}, ramps::cloth[2]);
        canvas.fill({7, 13, 2, 1}, ramps::cloth[2]);
        canvas.fill({4, 5, 8, 1}, ramps::cloth[0]);
        canvas.fill({11, 6, 1, 6}, ramps::cloth[1]);
        canvas.fill({3, 4, 10, 1}, ramps::gold[1]);
        canvas.fill({7, 7, 2, 4}, ramps::gold[1]);
        canvas.fill({6, 8, 4, 2}, ramps::gold[1]);
    });
    return canvas.pixels;
}

AnimatedTile FixtureArt::torch() const {
    AnimatedTile torch;
    for (const Point tip : {Point{7, 2}, Point{8, 1}, Point{8, 3}, Point{6, 2}}) {
        FixtureCanvas canvas(size_, {1, 1});
        canvas.outlined([&] {
            canvas.fill({7, 10, 2, 4}, ramps::wood[1]);
            canvas.fill({6, 9, 4, 1}, ramps::bone[0]);
        });
        canvas.fill({5, 5, 6, 3}, ramps::fire[1]);
        canvas.fill({6, tip.y + 1, 4, 8 - tip.y}, ramps::fire[1]);
        canvas.fill({tip.x, tip.y, tip.y == 2 ? 2 : 1, 2}, ramps::fire[1]);
        canvas.fill({6, 5, 4, 3}, ramps::fire[2]);
        canvas.fill({std::max(7, tip.x), tip.y + 2, 1, 3}, ramps::fire[2]);
        canvas.fill({7, 5 + tip.y / 2, 2, 4 - tip.y / 2}, ramps::gold[2]);
        torch.frames.push_back(canvas.pixels);
        torch.milliseconds.push_back(120);
    }
    return torch;
}

AnimatedTile FixtureArt::spikes() const {
    // They hurt at any time, and so never quite vanish.
    AnimatedTile spikes{{}, {1200, 120, 480, 120}};
    for (const int height : {5, 3, 2, 4}) {
        FixtureCanvas canvas(size_, {1, 1});

        for (const Point foot : {Point{4, 7}, Point{11, 7}, Point{4, 14}, Point{11, 14}}) {
            canvas.fill({foot.x - 2, foot.y - 1, 5, 2}, ramps::ink[0]);
            canvas.fill({foot.x - 1, foot.y - height / 2, 3, height / 2}, ramps::bone[0]);
            canvas.fill({foot.x - 1, foot.y - height / 2, 1, height / 2}, ramps::bone[1]);
            canvas.fill({foot.x, foot.y - height, 1, height}, ramps::bone[2]);
        }
        spikes.frames.push_back(canvas.pixels);
    }
    return spikes;
}

} // namespace mortar
