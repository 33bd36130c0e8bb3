#include "libcore/art/built_in/rock_art.h"

#include "libcore/art/built_in/terrain_art.h"
#include "libcore/image/pixel_art.h"
#include "libcore/image/ramps.h"

namespace mortar {
namespace {

/// In 24ths of a tile, at twelve places along its side.
constexpr std::array<int, 12> wobble{1, 1, 0, 0, 1, 2, 3, 3, 2, 1, 2, 2};

} // namespace

int RockArt::depthAt(Blob blob, Point pixel) const {
    if (pixel.y < 0 || pixel.y >= size_)
        return blob.joins({0, pixel.y < 0 ? -1 : 1}) ? size_ : 0;
    const auto at = [this](int along, int shift) {
        return wobble[(along * sizeOf(wobble) / size_ + shift) % wobble.size()];
    };
    return depthInBlob(blob, pixel, size_, size_ * 2 / 3) - (at(pixel.x, 0) + at(pixel.y, 5)) * size_ / 36;
}

int RockArt::stepsToEdge(Blob blob, Point pixel, int down, int most) const {
    int steps = 1;
    while (steps < most && depthAt(blob, pixel + Point{0, steps * down}) > 0)
        ++steps;
    return steps;
}

void RockArt::scatterPebbles(Grid<Pixel>& pixels, int count, int widest) {
    for (int pebble = 0; pebble < count; ++pebble) {
        const int width = random_.between(1, widest);
        const int height = (width + 1) / 2;
        const Rect box{random_.below(size_ - width), random_.below(size_ - height), width, height};
        pixels.fill(box.moved({0, 1}), ramps::floor[0]);
        pixels.fill(box, width > 2 ? ramps::wall[2] : ramps::floor[5]);
        pixels.fill({box.x, box.y, width - 1, 1}, width > 2 ? ramps::wall[3] : ramps::floor[5]);
    }
}

Grid<Pixel> RockArt::floor() {
    Grid<Pixel> pixels(tile().size(), ramps::floor[2]);
    for (int smudge = 0; smudge < size_ / 2; ++smudge) {
        const Rect box{random_.below(size_), random_.below(size_), random_.between(1, 4), 1};
        pixels.fill(box, ramps::floor[random_.below(3) == 0 ? 1 : 3]);
    }
    scatterPebbles(pixels, random_.below(2), 2);
    return pixels;
}

Grid<Pixel> RockArt::gravel() {
    Grid<Pixel> pixels = floor();
    scatterPebbles(pixels, random_.between(4, 7), 4);
    return pixels;
}

/// Cellular noise: each pixel belongs to the nearest of some points, and is lit on that point's upper left.
/// The points near the tile's border are the same in every tile.
Grid<int> RockArt::lumps() {
    std::vector<Point> points;
    for (const Point place : {Point{1, 2}, Point{13, 23}, Point{23, 13}})
        forEachPoint(cellAt({}).grown(1), [&](Point copy) {
            points.push_back({place.x * size_ / 24 + copy.x * size_, place.y * size_ / 24 + copy.y * size_});
        });
    for (int own = random_.between(1, 2); own > 0; --own)
        points.push_back(
            {random_.between(size_ / 4, size_ * 3 / 4), random_.between(size_ / 4, size_ * 3 / 4)});
    Grid<int> steps(tile().size());
    forEachPoint(tile(), [&](Point p) {
        const auto distanceTo = [p](Point other) {
            return (p.x - other.x) * (p.x - other.x) + (p.y - other.y) * (p.y - other.y);
        };
        std::ranges::partial_sort(points, points.begin() + 2, {}, [&](Point other) {
            return std::tuple(distanceTo(other), other.x, other.y);
        });
        const Point within = p - points[0];
        const int toCrack = distanceTo(points[1]) - distanceTo(points[0]);
        steps[p] = toCrack < size_ * 2 / 3 ? -1 : within.x + 2 * within.y < -size_ / 6 ? 1 : 0;
    });
    return steps;
}

Grid<Pixel> RockArt::wall(Blob blob) {
    const int face = size_ * 5 / 12;
    const Grid<int> relief = lumps();
    std::vector<int> streaks;
    while (std::ssize(streaks) < size_)
        streaks.insert(streaks.end(), random_.between(2, 4), random_.below(3));
    Grid<Pixel> pixels(tile().size(), ramps::transparent);
    forEachPoint(tile(), [&](Point p) {
        const int depth = depthAt(blob, p);
        const int aboveFoot = stepsToEdge(blob, p, 1, face + 3);
        if (depth <= 0)
            return;
        if (depth == 1 || aboveFoot == 1)
            pixels[p] = ramps::ink[0];
        else if (aboveFoot <= face)
            pixels[p] = ramps::wall[streaks[p.x] == 0                           ? 0
                                    : streaks[p.x] == 2 && aboveFoot > face / 2 ? 2
                                                                                : 1];
        else if (aboveFoot == face + 1 || depth == 2)
            pixels[p] = ramps::wall[5];
        else
            pixels[p] = ramps::wall[3 + relief[p]];
    });
    return pixels;
}

Grid<Pixel> RockArt::water(Blob blob) const {
    Grid<Pixel> pixels(tile().size(), ramps::transparent);
    forEachPoint(tile(), [&](Point p) {
        const int depth = depthAt(blob, p);
        if (depth > 0)
            pixels[p] = depth == 1 || stepsToEdge(blob, p, -1, 4) < 4 ? ramps::floor[0]
                                                                      : ramps::water[depth <= 3 ? 0 : 1];
    });

    return pixels;
}

Grid<Pixel> RockArt::moss(Blob blob) {
    Grid<Pixel> pixels(tile().size(), ramps::transparent);
    forEachPoint(tile(), [&](Point p) {
        if (depthAt(blob, p) > random_.below(6))
            pixels[p] = ramps::moss[random_.below(9) == 0 ? 1 : 0];
    });
    return pixels;
}

/// The far bank shows its face, which fades into the dark.
Grid<Pixel> RockArt::chasm(Blob blob) {
    const int face = size_ * 2 / 3;
    std::vector<int> reach;
    while (std::ssize(reach) < size_)
        reach.insert(reach.end(), random_.between(1, 3), random_.between(face / 2, face - 1));
    Grid<Pixel> pixels(tile().size(), ramps::transparent);
    forEachPoint(tile(), [&](Point p) {
        const int depth = depthAt(blob, p);
        const int belowRim = stepsToEdge(blob, p, -1, face);
        if (depth > 0)
            pixels[p] = depth == 1                  ? ramps::wall[3]
                        : belowRim < reach[p.x] / 2 ? ramps::wall[1]
                        : belowRim < reach[p.x]     ? ramps::wall[0]
                                                    : ramps::ink[0];
    });
    return pixels;
}

Grid<Pixel> RockArt::stalagmite() {
    Grid<Pixel> pixels(tile().size(), ramps::transparent);
    const auto addCone = [&](int middle, int tip, int foot, int halfWidth) {
        forEachPoint({1, tip, size_ - 2, foot - tip + 1}, [&](Point p) {
            const int half = 1 + halfWidth * (p.y - tip) / (foot - tip) - (p.y == foot ? 1 : 0);
            if (const int off = p.x - middle; off >= -half && off < half)
                pixels[p] = ramps::wall[2 * off < -half ? 5 : off < 0 ? 4 : 2 * off < half ? 3 : 2];
        });
    };
    const int side = random_.coin() ? 1 : -1;
    addCone(size_ / 2 - side * size_ / 10, random_.between(1, size_ / 5), size_ - 5, size_ / 5);
    addCone(size_ / 2 + side * size_ / 4, random_.between(size_ / 3, size_ / 2), size_ - 3, size_ / 9);
    addOutline(pixels, ramps::ink[0]);
    return pixels;
}

Grid<Pixel> RockArt::boulder() {
    Grid<Pixel> pixels(tile().size(), ramps::transparent);
    const auto addStone = [&](Point middle, int radius) {
        forEachPoint(tile().grown(-1), [&](Point p) {
            const Point off = p - middle;
            if (2 * off.x * off.x + 3 * off.y * off.y < 2 * radius * radius)
                pixels[p] = ramps::wall[off.x + 2 * off.y < -radius / 2  ? 5
                                        : off.x + 2 * off.y < radius / 2 ? 4
                                        : off.y < radius / 2             ? 3
                                                                         : 2];
        });
    };
    addStone({size_ / 2 + random_.between(-1, 1), size_ / 2}, size_ * 3 / 8);
    addStone({random_.coin() ? size_ / 4 : size_ * 3 / 4, size_ * 3 / 4}, size_ / 5);
    addOutline(pixels, ramps::ink[0]);
    return pixels;
}

} // namespace mortar
