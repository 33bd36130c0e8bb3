#include "libcore/art/built_in/terrain_art.h"

#include "libcore/art/stonework/fill_style.h"

#include <cmath>

namespace mortar {
namespace {

constexpr StoneTones floorTones{ramps::floor, 1, 3};

/// Whole-number arithmetic up to the root, which is exact, so that the art is the same on every machine.
int lengthOfStep(int dx, int dy) {
    if (dx == 0 || dy == 0)
        return std::abs(dx + dy);
    // The root of a whole number never lies halfway between two, so this rounds it.
    return (static_cast<int>(std::sqrt(4 * (dx * dx + dy * dy))) + 1) / 2;
}

} // namespace

TerrainArt::TerrainArt(const StoneStyle& style, int tileSize)
    : style_(style), size_(tileSize), random_(style.seed, Stream::Art) {}

int TerrainArt::scaled(int length) const {
    return (length * size_ + modelTile / 2) / modelTile;
}

int TerrainArt::lengthOfStones(StoneSizes sizes) const {
    return size_ / std::clamp((4 * modelTile / (sizes.least + sizes.most) + 1) / 2, 1, size_ / smallestStone);
}

Grid<Pixel> TerrainArt::floor() {
    const auto fitted = [this](int length) { return std::max(smallestStone, scaled(length)); };
    return layMasonry(tile().size(), {fitted(style_.floor.least), fitted(style_.floor.most)}, floorTones,
                      random_);
}

Grid<Pixel> TerrainArt::threshold() const {
    Grid<Pixel> pixels(tile().size(), ramps::floor[1]);
    pixels.fill({0, 0, size_ - 1, size_ - 1}, ramps::floor[2]);
    pixels.fill({0, 0, size_ - 1, 1}, ramps::floor[3]);
    return pixels;
}

Grid<Pixel> TerrainArt::shaded(Grid<Pixel> floor) {
    forEachPoint({0, 0, floor.width(), floor.height() / 4 + 1}, [&floor](Point p) {
        const bool fringe = p.y == floor.height() / 4;
        const int steps = p.y < 2 ? 3 : fringe ? p.x % 2 : 2;
        if (ramps::floor.holds(floor[p]))
            floor[p] = ramps::floor[ramps::floor.stepOf(floor[p]) - steps];
    });
    return floor;
}

Grid<Pixel> TerrainArt::wall(Blob blob) const {
    const int rim = size_ / 4;
    const int length = lengthOfStones(style_.wallTop);
    const auto depthAt = [&](Point p) { return depthInBlob(blob, p, size_, 0); };
    Grid<Pixel> pixels(tile().size(), ramps::wall[0]);
    forEachPoint(tile(), [&](Point p) {
        const int depth = depthAt(p);
        if (depth > rim + 1)
            return;
        const bool runsAcross = depthAt(p - Point{1, 0}) == depth || depthAt(p + Point{1, 0}) == depth;
        const auto isCoping = [&](Point near) { return depthAt(near) > 1 && depthAt(near) <= rim; };
        if (depth == 1 || depth == rim + 1)
            pixels[p] =
                depth == 1 && depthAt(p - Point{0, 1}) > 1 && runsAcross ? ramps::wall[1] : ramps::ink[0];
        else if ((runsAcross ? p.x : p.y) % length == length / 2 &&
                 depthAt(p + (runsAcross ? Point{1, 0} : Point{0, 1})) == depth)
            pixels[p] = ramps::wall[2];
        else
            pixels[p] = ramps::wall[!isCoping(p - Point{0, 1}) || !isCoping(p - Point{1, 0}) ? 5 : 4];
    });
    return pixels;
}

Grid<Pixel> TerrainArt::bricks(Blob blob) const {
    Grid<Pixel> pixels = wall(blob);
    forEachPoint(tile(), [&](Point p) {
        const int course = 4 * p.y / size_;
        const bool isJoint =
            course != 4 * (p.y + 1) / size_ || (p.x + course % 2 * size_ / 4) % (size_ / 2) == 0;
        if (pixels[p] == ramps::wall[0] && !isJoint)
            pixels[p] = ramps::wall[1];
    });
    return pixels;
}

Grid<Pixel> TerrainArt::face() {
    const int courses = 2 * style_.courses;
    const int length = lengthOfStones(style_.wallFace);
    const int across = size_ / length;
    Grid<Pixel> pixels({3 * size_, size_}, ramps::wall[1]);
    for (int course = 0; course < courses; ++course) {
        const int top = course * size_ / courses;
        const int height = (course + 1) * size_ / courses - top - 1;
        for (int stone = -1; stone < 3 * across; ++stone) {
            const auto startOf = [&](int index) {
                return cellHolding({index * size_, 0}, {across, 1}).x + course % 2 * length / 2;
            };
            const Rect box{startOf(stone), top, startOf(stone + 1) - startOf(stone) - 1, height};
            // A stone that crosses into the next tile must suit any variant there.
            const bool isShared = course % 2 == 1 && (stone + 1) % across == 0;
            const int tone = (course == courses - 1 && courses > 2 ? 2 : 3) +
                             (isShared ? 0 : std::array{-1, 0, 0, 0, 0, 1}[random_.below(6)]);
            pixels.fill(box, ramps::wall[std::max(2, tone)]);
            pixels.fill({box.x, box.y, box.width - 1, 1}, ramps::wall[std::max(2, tone) + 1]);
            if (!isShared && height > 3 && random_.below(3) == 0)
                pixels.fill(
                    {box.x + random_.between(1, box.width - 2), box.y + random_.between(2, height - 1), 2, 1},
                    ramps::wall[std::max(2, tone) - 1]);
        }
    }
    for (const Rect edge :
         {Rect{0, 0, 1, size_}, Rect{3 * size_ - 1, 0, 1, size_}, Rect{0, size_ - 1, 3 * size_, 1}})
        pixels.fill(edge, ramps::ink[0]);
    return pixels;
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

Grid<Pixel> TerrainArt::water(Blob blob) const {
    const int radius = scaled(11);
    const int kerb = scaled(4);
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
            pixels[p] = ramps::wall[depth == kerb - 1 ? 5 : 4];
        else if (depth > kerb && underBank(scaled(2)))
            pixels[p] = ramps::wall[1];
        else if (depth > kerb)
            pixels[p] = ramps::water[underBank(scaled(5)) ? 0 : depth == kerb + 1 ? 2 : 1];
    });
    return pixels;
}

AnimatedTile withRipples(const Grid<Pixel>& water, Random random) {
    constexpr int frames = 4;
    constexpr int ripples = 3;
    const int size = water.width();
    AnimatedTile tile{TileImages(frames, water), std::vector(frames, 240)};
    for (int ripple = 0; ripple < ripples; ++ripple) {
        const Point middle{random.between(size / 5, size - size / 5 - 2),
                           1 + ripple * size / ripples + random.below(size / 6)};
        const int phase = random.below(frames);
        for (int frame = 0; frame < frames; ++frame) {
            const int age = (frame + phase) % frames;
            const int half = std::array{1, 2, 3, 0}[age] * size / 20;
            for (int x = -half; x <= half && half > 0; ++x)
                if (const Point p = middle + Point{x + age / 2, age > 0 && std::abs(x) == half ? 1 : 0};
                    water.valueOr(p, 0) == ramps::water[1])
                    tile.frames[frame][p] = ramps::water[age == 1 && ripple == 1 ? 3 : 2];
        }
    }
    return tile;
}

Grid<Pixel> TerrainArt::carpet(Blob blob) const {
    Grid<Pixel> pixels(tile().size(), ramps::transparent);
    const int weave = size_ / 2;
    forEachPoint(tile(), [&](Point p) {
        const int depth = depthInBlob(blob, p, size_, 0);
        const bool onDiamond = std::abs(p.x % weave - weave / 2) + std::abs(p.y % weave - weave / 2) == 2;
        if (depth == scaled(5))
            pixels[p] = ramps::gold[(p.x + p.y) % 2];
        else if (depth == scaled(2) || depth == scaled(5) + 1)
            pixels[p] = ramps::cloth[0];
        else if (depth > scaled(2))
            pixels[p] = ramps::cloth[depth > scaled(8) && onDiamond ? 2 : 1];
    });
    return pixels;
}

} // namespace mortar
