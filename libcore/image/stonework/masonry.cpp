#include "libcore/image/stonework/masonry.h"

#include "libcore/image/fill/stone_packing.h"
#include "libcore/image/fill/stone_paint.h"
#include "libcore/image/stonework/stone_map.h"

namespace mortar {
namespace {

/// A tile is so small that one fill can leave a wide gap, so this keeps the best of a few.
StoneMap packBestOf(int fills, Size size, StoneSizes sizes, Random& random) {
    const FillSettings settings{
        .minSize = sizes.least,
        .maxSize = sizes.most,
        .gapMinSize = std::min({std::max(smallestStone, sizes.least - 2), size.width, size.height}),
        .edgeBuffer = 0};
    Image canvas{StoneMap(size)};
    const Region region = regionAt(canvas, {}, {canvas.pixels.bounds()});
    const StoneShapes shapes(sizes.most);
    std::vector<Rect> best;
    std::int64_t bestArea = 0;
    for (int fill = 0; fill < fills; ++fill) {
        std::vector<Rect> stones = packStones(region, settings, static_cast<Seed>(random.next()));
        std::int64_t area = 0;
        for (const Rect& stone : stones)
            area += shapes.of(stone).area();
        if (area > bestArea) {
            bestArea = area;
            best = std::move(stones);
        }
    }
    for (Pixel number = 1; number <= best.size(); ++number)
        paintStone(canvas.pixels, region.canvas, shapes.of(best[number - 1]), {number, number}, random);
    return std::move(canvas.pixels);
}

void widenStones(StoneMap& stones) {
    const auto canJoin = [&stones](Point p, Pixel stone) {
        bool alone = true;
        forEachPoint(cellAt(p).grown(1), [&](Point near) {
            const Pixel other = stones.valueOr(near, joint);
            alone = alone && (other == joint || other == stone);
        });
        return alone;
    };
    for (StoneMap before; before != stones;) {
        before = stones;
        forEachPoint(stones.bounds(), [&](Point p) {
            for (const Side side : allSides) {
                if (stones[p] != joint)
                    return;
                const Pixel stone = before.valueOr(p + stepTowards(side), joint);
                if (stone != joint && canJoin(p, stone))
                    stones[p] = stone;
            }
        });
    }
}

/// Widening squares off corners; this takes their tips off again.
StoneMap withBluntCorners(const StoneMap& stones) {
    StoneMap blunt = stones;
    forEachPoint(stones.bounds(), [&](Point p) {
        const auto isJoint = [&](int dx, int dy) {
            return stones.valueOr(p + Point{dx, dy}, joint) == joint;
        };
        for (const int dx : {-1, 1})
            for (const int dy : {-1, 1})
                if (isJoint(dx, 0) && isJoint(0, dy) && isJoint(dx, -dy) && isJoint(-dx, dy))
                    blunt[p] = joint;
    });
    return blunt;
}

} // namespace

Grid<Pixel> layMasonry(Size size, StoneSizes sizes, const StoneTones& tones, Random& random) {
    constexpr int fills = 6;
    StoneMap stones = packBestOf(fills, {size.width - 1, size.height - 1}, sizes, random);
    widenStones(stones);
    stones = withBluntCorners(stones);

    std::vector<int> toneOf(*std::ranges::max_element(stones.cells()) + 1);
    for (int& tone : toneOf)
        tone = tones.stone + (random.below(3) == 0 ? 1 : 0);

    Grid<Pixel> pixels(size, tones.ramp[tones.mortar]);
    forEachPoint(stones.bounds(), [&](Point p) {
        if (stones[p] == joint)
            return;
        const auto endsAt = [&](Side side) { return stones.valueOr(p + stepTowards(side), joint) == joint; };
        // Light comes from the top left. A few pits keep large stones from looking flat.
        constexpr int pixelsAPit = 45;
        const bool shaded = endsAt(Side::Bottom) || endsAt(Side::Right) || random.below(pixelsAPit) == 0;
        const int light = endsAt(Side::Top) ? 1 : shaded ? -1 : 0;
        pixels[p] = tones.ramp[toneOf[stones[p]] + light];
    });
    return pixels;
}

} // namespace mortar
