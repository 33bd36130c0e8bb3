#include "libcore/art/terrain_art.h"

#include <cmath>

namespace mortar {
namespace {

constexpr StoneTones floorTones{ramps::floor, 1, 3};
constexpr StoneTones wallTopTones{ramps::wall, 2, 4};
constexpr StoneTones wallFaceTones{ramps::wall, 0, 2};
constexpr StoneTones brickTones{ramps::wall, 0, 2};

/// Whole-number arithmetic up to the root, which is exact, so that the art is the same on every machine.
int lengthOfStep(int dx, int dy) {
    return static_cast<int>(std::lround(std::sqrt(dx * dx + dy * dy)));
}

} // namespace

TerrainArt::TerrainArt(const StoneStyle& style, int tileSize)
    : style_(style), size_(tileSize), faceHeight_(tileSize / 2), random_(style.seed, Stream::Art) {}

Grid<Pixel> TerrainArt::floor() {
    return layMasonry(tile().size(), style_.floor, floorTones, random_);
}

Grid<Pixel> TerrainArt::shaded(Grid<Pixel> floor) {
    forEachPoint({0, 0, floor.width(), floor.height() / 4 + 1}, [&floor](Point p) {
        const bool fringe = p.y == floor.height() / 4;
        const int steps = p.y < 2 ? 3 : fringe ? p.x % 2 : 2 - p.y / 5;
        if (ramps::floor.holds(floor[p]))
            floor[p] = ramps::floor[ramps::floor.stepOf(floor[p]) - steps];
    });
    return floor;
}

Grid<Pixel> TerrainArt::wall(Blob blob) {
    const int left = blob.joins({-1, 0}) ? 0 : 1;
    const int top = blob.joins({0, -1}) ? 0 : 1;
    const int bottom = blob.joins({0, 1}) ? size_ : size_ - faceHeight_;
    Grid<Pixel> pixels(tile().size());
    pixels.paste(layMasonry({size_ - left, bottom - top}, style_.wallTop, wallTopTones, random_),
                 {left, top});
    return finishWall(std::move(pixels), blob);
}

Grid<Pixel> TerrainArt::bricks(Blob blob) {
    return finishWall(layCourses(tile().size(), 4, {size_ / 2 - 1, size_ / 2 - 1}, brickTones), blob);
}

Grid<Pixel> TerrainArt::layCourses(Size size, int courses, StoneSizes sizes, const StoneTones& tones) {
    Grid<Pixel> pixels(size);
    const int height = size.height / courses;
    for (int course = 0; course < courses; ++course) {
        Grid<Pixel> stones = layMasonry({size.width, height}, sizes, tones, random_);
        // Every other course is turned round by a quarter of a tile, so that joints do not line up.
        for (int y = 0; y < height; ++y)
            std::rotate(stones.row(y).begin(), stones.row(y).begin() + course % 2 * size.width / 4,
                        stones.row(y).end());
        pixels.paste(stones, {0, course * height});
    }
    return pixels;
}

Grid<Pixel> TerrainArt::finishWall(Grid<Pixel> top, Blob blob) {
    if (!blob.joins({0, 1}))
        top.paste(layCourses({size_, faceHeight_}, style_.courses, style_.wallFace, wallFaceTones),
                  {0, size_ - faceHeight_});

    const auto isWall = [&](Point p) { return blob.holdsPixel(p, size_); };
    const auto isTop = [&](Point p) { return isWall(p) && isWall(p + Point{0, faceHeight_}); };
    forEachPoint(tile(), [&](Point p) {
        const auto surroundedBy = [p](const auto& holds) {
            return std::ranges::all_of(eightSteps, [&](Point step) { return holds(p + step); });
        };
        if (!surroundedBy(isWall))
            top[p] = ramps::ink[0];
        else if (isTop(p) && !surroundedBy(isTop))
            top[p] = ramps::wall[0];
    });
    return top;
}

int depthInBlob(Blob blob, Point pixel, int tileSize, int radius) {
    int depth = tileSize;
    for (const Point step : eightSteps) {
        if (blob.joins(step))
            continue;
        const int dx = step.x == 0 ? 0 : step.x < 0 ? pixel.x + 1 : tileSize - pixel.x;
        const int dy = step.y == 0 ? 0 : step.y < 0 ? pixel.y + 1 : tileSize - pixel.y;
        depth = std::min(depth, lengthOfStep(dx, dy));
        const bool outerCorner = dx > 0 && dy > 0 && !blob.joins({step.x, 0}) && !blob.joins({0, step.y});
        if (outerCorner && dx < radius && dy < radius)
            depth = std::min(depth, radius - lengthOfStep(radius - dx, radius - dy));
    }
    return depth;
}

Grid<Pixel> TerrainArt::water(Blob blob) {
    constexpr int radius = 11;
    constexpr int kerb = 4;
    Grid<Pixel> pixels(tile().size(), ramps::transparent);
    forEachPoint(tile(), [&](Point p) {
        const int depth = depthInBlob(blob, p, size_, radius);
        // The bank at the top of a pool faces the viewer, and shades the water below it.
        const auto underBank = [&](int rows) {
            return depthInBlob(blob, p - Point{0, rows}, size_, radius) <= kerb &&
                   depthInBlob(blob, p + Point{0, 1}, size_, radius) > depth;
        };
        if (depth == 1)
            pixels[p] = ramps::floor[0];
        else if (depth > 1 && depth <= kerb)
            pixels[p] = ramps::wall[depth == 3 ? 5 : 4];
        else if (depth > kerb && underBank(2))
            pixels[p] = ramps::wall[1];
        else if (depth > kerb)
            pixels[p] = ramps::water[underBank(5) ? 0 : depth == kerb + 1 ? 2 : 1];
    });
    for (int ripple = 0; ripple < 3; ++ripple) {
        const Rect crest{random_.below(size_ - 7), 1 + ripple * size_ / 3 + random_.below(4),
                         random_.between(3, 6), 1};
        const int tone = random_.below(4) == 0 ? 3 : 2;
        forEachPoint(crest, [&](Point p) {
            const Point bent = p + Point{0, p.x == crest.x || p.x == crest.right() - 1 ? 1 : 0};
            if (pixels[bent] == ramps::water[1])
                pixels[bent] = ramps::water[tone];
        });
    }
    return pixels;
}

Grid<Pixel> TerrainArt::carpet(Blob blob) const {
    Grid<Pixel> pixels(tile().size(), ramps::transparent);
    const int weave = size_ / 2;
    forEachPoint(tile(), [&](Point p) {
        const int depth = depthInBlob(blob, p, size_, 0);
        const bool onDiamond = std::abs(p.x % weave - weave / 2) + std::abs(p.y % weave - weave / 2) == 2;
        if (depth == 5)
            pixels[p] = ramps::gold[(p.x + p.y) % 2];
        else if (depth == 2 || depth == 6)
            pixels[p] = ramps::cloth[0];
        else if (depth > 2)
            pixels[p] = ramps::cloth[depth > 8 && onDiamond ? 2 : 1];
    });
    return pixels;
}

} // namespace mortar
