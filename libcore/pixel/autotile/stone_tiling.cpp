#include "libcore/pixel/autotile/stone_tiling.h"

#include "libcore/pixel/fill/stone_packing.h"

namespace mortar {
namespace {

Blob surrounded() {
    return Blob::where([](Point /*step*/) { return true; });
}

/// A shared stone must end well before the far side of a tile, where the wall may have its outline.
FillSettings fittedToTile(FillSettings settings, int room) {
    settings.buffer = std::min(settings.buffer, room / 4);
    settings.edgeBuffer = settings.buffer;
    settings.maxSize = std::max(smallestStone, std::min(settings.maxSize, room - 2 * settings.buffer));
    settings.minSize = std::min(settings.minSize, settings.maxSize);
    settings.gapMinSize = std::min(settings.gapMinSize, settings.maxSize);
    return settings;
}

Region wholeRegion(const Surface& canvas) {
    Region region{canvas, canvas.box, BitMask(canvas.box.size())};
    region.mask.set(Shape{region.mask.bounds()});
    return region;
}

bool haveSameBoxes(const StoneTiling::Stones& one, const StoneTiling::Stones& other) {
    return std::is_permutation(one.begin(), one.end(), other.begin(), other.end(),
                               [](const auto& a, const auto& b) { return a.box == b.box; });
}

} // namespace

StoneTiling::StoneTiling(int tileSize, const FillSettings& settings, Seed seed)
    : size_(tileSize), outline_(std::max(1, tileSize / 16)),
      settings_(fittedToTile(settings, size_ - outline_)), shapes_(settings_.maxSize), seed_(seed) {
    // In a small tile the shared stones leave little room, so of several fills this takes the one that leaves
    // most.
    const int fills = std::clamp(4096 / (size_ * size_) * 4, 1, 32);
    std::int64_t least = INT64_MAX;
    for (int fill = 0; fill < fills; ++fill) {
        std::vector<Rect> crossing =
            crossingStones(static_cast<Seed>(Random(seed, Stream::Fill, fill).next()));
        std::int64_t taken = 0;
        for (const Rect& stone : crossing)
            taken += stone.grown(settings_.buffer).size().area();
        if (taken < least) {
            least = taken;
            crossing_ = std::move(crossing);
        }
    }
}

std::vector<Rect> StoneTiling::crossingStones(Seed seed) const {
    std::vector<Rect> stones = packStones(wholeRegion({{0, 0, size_, size_}, true}), settings_, seed);
    std::erase_if(stones, [this](const Rect& stone) { return inner().contains(stone); });
    return stones;
}

bool StoneTiling::isInsideWall(Blob blob, Point pixel) const {
    return isDeepInWall(blob, pixel, outline_);
}

bool StoneTiling::isDeepInWall(Blob blob, Point pixel, int depth) const {
    return std::all_of(Blob::neighbours.begin(), Blob::neighbours.end(), [&](Point step) {
        return blob.holdsPixel(pixel + Point{step.x * depth, step.y * depth}, size_);
    });
}

StoneTiling::Stones StoneTiling::sharedStones(Blob blob) const {
    // Two neighbours agree on the edge between them and on the corners at its ends, so they keep the same
    // stones.
    Stones stones;
    for (std::uint32_t number = 0; number < crossing_.size(); ++number) {
        forEachPoint({-1, -1, 3, 3}, [&](Point turn) {
            const Rect box = crossing_[number].moved({turn.x * size_, turn.y * size_});
            const auto holds = [&](int x, int y) {
                return isDeepInWall(blob, {x, y}, std::max(outline_, settings_.buffer));
            };
            const bool inWall = holds(box.x, box.y) && holds(box.right() - 1, box.y) &&
                                holds(box.x, box.bottom() - 1) && holds(box.right() - 1, box.bottom() - 1);
            if (inWall && box.overlaps(Rect{0, 0, size_, size_}.grown(settings_.buffer)))
                stones.push_back({box, number});
        });
    }
    return stones;
}

StoneTiling::Stones StoneTiling::fillTile(Blob blob, std::uint32_t turn) const {
    Stones stones = sharedStones(blob);
    Region region = wholeRegion({inner().grown(settings_.buffer)});
    const Point origin = region.canvas.box.origin();
    for (const Stone& stone : stones)
        region.mask.clear(shapes_.of(stone.box.moved(-origin)));
    // Stones may touch the outline, so for the fit test it is drawn back by the buffer.
    forEachPoint(region.canvas.box, [&](Point p) {
        const auto nearWall = [&](Point step) {
            return isInsideWall(blob, p + Point{step.x * settings_.buffer, step.y * settings_.buffer});
        };
        if (!isInsideWall(blob, p) &&
            std::none_of(Blob::neighbours.begin(), Blob::neighbours.end(), nearWall))
            region.mask.clear(p - origin);
    });

    Random random(seed_, Stream::Art, turn);
    for (const Rect& box : packStones(region, settings_, static_cast<Seed>(random.next())))
        stones.push_back({box, static_cast<std::uint32_t>(random.next())});
    return stones;
}

std::vector<StoneTiling::Stones> StoneTiling::variants(int count) const {
    constexpr int triesForEach = 12;
    std::vector<Stones> found;
    for (int turn = 0; turn < triesForEach * count && std::ssize(found) < count; ++turn) {
        Stones stones = fillTile(surrounded(), Blob::count + turn);
        if (std::none_of(found.begin(), found.end(),
                         [&stones](const Stones& other) { return haveSameBoxes(stones, other); }))
            found.push_back(std::move(stones));
    }
    return found;
}

StoneTiling::Stones StoneTiling::wall(Blob blob) const {
    return fillTile(blob, blob.number());
}

Grid<Pixel> StoneTiling::paintFloor(const Stones& stones, const StonePaint& paint, Pixel clear) const {
    Grid<Pixel> tile({size_, size_}, paint.mortar.value_or(clear));
    for (const Stone& stone : stones)
        paintStone(tile, {tile.bounds()}, shapes_.of(stone.box), paint,
                   Random(seed_, Stream::Art, stone.number));
    return tile;
}

Grid<Pixel> StoneTiling::paintWall(Blob blob, const StonePaint& paint, Pixel clear) const {
    Grid<Pixel> tile = paintFloor(wall(blob), paint, clear);
    forEachPoint(tile.bounds(), [&](Point p) {
        if (!isInsideWall(blob, p))
            tile[p] = paint.outline;
    });
    return tile;
}

} // namespace mortar
