#include "libcore/image/stonework/stone_tiling.h"

#include "libcore/image/fill/stone_packing.h"

#include <cmath>
#include <map>

namespace mortar {
namespace {

FillSettings fittedAndScaled(FillSettings settings, Size tile, int scale) {
    const int largest = std::max(smallestStone, std::max(tile.width, tile.height) * scale * 5 / 8);
    const auto fitted = [&](int length, int most) {
        return std::max(smallestStone, std::min(length * scale, most));
    };
    // Joints are cut afterwards, from stones that are laid with their share of them.
    const int buffer = std::min(settings.buffer, tile.width / 4);
    settings.maxSize = fitted(settings.maxSize + buffer - 1, largest);
    settings.minSize = fitted(settings.minSize + buffer - 1, settings.maxSize * 2 / 3);
    settings.gapMinSize = fitted(settings.gapMinSize + buffer - 1, settings.minSize);
    settings.buffer = 1;
    settings.edgeBuffer = 0;
    return settings;
}

/// From a place to a rounded stone's rim, on a torus. It is negative inside.
double distanceToRim(const Rect& stone, double x, double y, Size torus) {
    const double radius = std::min(stone.width, stone.height) * 0.45;
    const auto beyondCore = [radius](double offset, int side, int period) {
        const double away = std::abs(offset - side / 2.0);
        return std::min(away, std::abs(away - period)) - (side / 2.0 - radius);
    };
    const double across = beyondCore(x - stone.x, stone.width, torus.width);
    const double down = beyondCore(y - stone.y, stone.height, torus.height);
    return (across > 0 && down > 0 ? std::sqrt(across * across + down * down) : std::max(across, down)) -
           radius;
}

/// What shows when a tile repeats: a stone that is much larger than the others, and a joint that runs on
/// straight.
double regularityOf(const StoneMap& cells) {
    std::map<StoneId, int> areas;
    std::vector<int> rows(cells.height());
    std::vector<int> columns(cells.width());
    forEachPoint(cells.bounds(), [&](Point p) {
        ++areas[cells[p]];
        rows[p.y] += cells[p] != cells[{p.x, (p.y + 1) % cells.height()}] ? 1 : 0;
        columns[p.x] += cells[p] != cells[{(p.x + 1) % cells.width(), p.y}] ? 1 : 0;
    });
    const auto straightest = [](const std::vector<int>& lines, int length) {
        int most = 0;
        for (std::size_t line = 0; line < lines.size(); ++line)
            most = std::max(most, 2 * lines[line] + lines[(line + 1) % lines.size()]);
        return static_cast<double>(most) / length;
    };
    int largest = 0;
    for (const auto& area : areas)
        largest = std::max(largest, area.second);
    return straightest(rows, cells.width()) + straightest(columns, cells.height()) +
           largest * static_cast<double>(areas.size()) / static_cast<double>(cells.size().area());
}

/// Tiles of packed stones that join with no seam. A wrapped Pattern Fill gives the stones, and each then
/// takes the pixels that are nearest to it, so that no hole is left. All tiles share the stones at the edges;
/// each has its own inside, and bends the shared ones its own way there.
class PackedTiling {
public:
    /// Stones are kept small enough for the tile, whatever the settings say.
    PackedTiling(Size size, const FillSettings& settings, Random random);

    StoneMap variant(Random random) const;

private:
    /// The fill is made this much finer than the tile, so that small stones are not all alike.
    static constexpr int finestSide = 48;

    std::vector<Rect> pack(std::span<const Rect> kept, Random& random) const;
    /// A few stones on top of the others, which then give way to them. Else a tile of few stones would
    /// repeat.
    void driveWedges(std::vector<Rect>& stones, Random& random) const;
    /// Those that would be all joint, but for the first `kept`.
    void dropCrumbs(std::vector<Rect>& stones, std::size_t kept, const Grid<Point>* bends = nullptr) const;
    /// With no joints. Without `bends` the stones keep their shapes.
    StoneMap cellsOf(std::span<const Rect> stones, const Grid<Point>* bends = nullptr) const;
    Grid<Point> drawBends(Random& random) const;
    StoneMap withJoints(const StoneMap& cells) const;
    StoneMap withEdgesOf(const StoneMap& model, StoneMap tile) const;
    /// How many squares, well wider than a joint, hold no stone.
    int holesIn(const StoneMap& stones) const;
    bool isAtEdge(Point p, int depth) const { return !Rect::of(size_).grown(-depth).contains(p); }

    Size size_;
    int scale_;
    int jointWidth_;
    /// These two are in the finer pixels.
    FillSettings settings_;
    std::vector<Rect> edgeStones_;
    StoneMap cells_;
    StoneMap model_;
};

} // namespace

PackedTiling::PackedTiling(Size size, const FillSettings& settings, Random random)
    : size_(size), scale_((finestSide + size.width - 1) / size.width),
      jointWidth_(std::min(settings.buffer, size.width / 4)),
      settings_(fittedAndScaled(settings, size, scale_)) {
    const int fills = std::clamp(10'000 / (size.width * size.width), 2, 16);
    std::vector<Rect> best;
    double least = 0;
    for (int fill = 0; fill < fills; ++fill) {
        std::vector<Rect> stones = pack({}, random);
        dropCrumbs(stones, 0);
        const StoneMap cells = cellsOf(stones);
        if (const double flaws = regularityOf(cells) + holesIn(withJoints(cells)) / 8.0;
            fill == 0 || flaws < least) {
            least = flaws;
            best = std::move(stones);
        }
    }

    const StoneMap cells = cellsOf(best);
    std::vector<bool> touchesEdge(best.size() + 1);
    forEachPoint(cells.bounds(),
                 [&](Point p) { touchesEdge[cells[p]] = touchesEdge[cells[p]] || isAtEdge(p, stoneReach); });
    std::vector<Rect> inner;
    for (std::size_t index = 0; index < best.size(); ++index)
        (touchesEdge[index + 1] ? edgeStones_ : inner).push_back(best[index]);
    inner.insert(inner.begin(), edgeStones_.begin(), edgeStones_.end());
    cells_ = cellsOf(inner);
    model_ = withJoints(cells_);
}

std::vector<Rect> PackedTiling::pack(std::span<const Rect> kept, Random& random) const {
    const Rect box = Rect::of(size_).scaled({scale_, scale_});
    Region region{{box, true}, box, BitMask(box.size())};
    region.mask.set(Shape{box});
    const StoneShapes shapes(settings_.maxSize);
    for (const Rect& stone : kept)
        forEachPoint({-1, -1, 2, 2}, [&](Point turn) {
            region.mask.clear(shapes.of(stone.moved({turn.x * box.width, turn.y * box.height})));
        });
    std::vector<Rect> stones = packStones(region, settings_, static_cast<Seed>(random.next()));
    stones.insert(stones.begin(), kept.begin(), kept.end());
    return stones;
}

void PackedTiling::driveWedges(std::vector<Rect>& stones, Random& random) const {
    const Rect inside = Rect::of(size_).grown(-stoneReach - 1).scaled({scale_, scale_});
    // Where there are many stones inside, they differ enough already.
    const int most = stones.size() > edgeStones_.size() + 4 ? 0 : size_.width < 24 ? 1 : 3;
    for (int wedge = random.between(0, most); wedge > 0 && !inside.empty(); --wedge) {
        const Size size{std::min(inside.width, random.between(settings_.gapMinSize, settings_.maxSize)),
                        std::min(inside.height, random.between(settings_.gapMinSize, settings_.maxSize))};
        stones.push_back(Rect::at(inside.origin() + Point{random.between(0, inside.width - size.width),
                                                          random.between(0, inside.height - size.height)},
                                  size));
    }
}

void PackedTiling::dropCrumbs(std::vector<Rect>& stones, std::size_t kept, const Grid<Point>* bends) const {
    std::vector<bool> isLeft(stones.size() + 1);
    const StoneMap left = withJoints(cellsOf(stones, bends));
    for (const StoneId stone : left.cells())
        isLeft[stone] = true;
    for (std::size_t stone = stones.size(); stone > kept; --stone)
        if (!isLeft[stone])
            stones.erase(stones.begin() + static_cast<std::ptrdiff_t>(stone) - 1);
}

StoneMap PackedTiling::cellsOf(std::span<const Rect> stones, const Grid<Point>* bends) const {
    StoneMap cells(size_, 1);
    Grid<double> nearest(size_, HUGE_VAL);
    const Surface torus{cells.bounds(), true};
    const Size fine{size_.width * scale_, size_.height * scale_};
    const int reach = settings_.maxSize / scale_ + 2;
    StoneId id = 0;
    for (const Rect& stone : stones) {
        ++id;
        const Rect near{stone.x / scale_ - reach, stone.y / scale_ - reach, std::min(size_.width, 3 * reach),
                        std::min(size_.height, 3 * reach)};
        forEachPoint(near, [&](Point place) {
            const Point p = *torus.place(place);
            const Point bend = bends != nullptr ? (*bends)[p] : Point();
            const double distance =
                distanceToRim(stone, (p.x + 0.5) * scale_ + bend.x, (p.y + 0.5) * scale_ + bend.y, fine);
            if (distance < nearest[p]) {
                nearest[p] = distance;
                cells[p] = id;
            }
        });
    }
    return cells;
}

Grid<Point> PackedTiling::drawBends(Random& random) const {
    // The bends of a coarse grid of knots, which are 0 at the edges, are blended.
    constexpr int spans = 3;
    const int most = std::min(settings_.minSize / 2, std::min(size_.width, size_.height) * scale_ / 6);
    Grid<Point> knots({spans + 2, spans + 2});
    forEachPoint({1, 1, spans - 1, spans - 1}, [&](Point knot) {
        knots[knot] = {random.between(-most, most), random.between(-most, most)};
    });
    Grid<Point> bends(size_);
    const Rect inside = bends.bounds().grown(-stoneReach);
    forEachPoint(inside, [&](Point p) {
        const Point at{(p.x - inside.x) * spans + 1, (p.y - inside.y) * spans + 1};
        Point sum;
        forEachPoint({0, 0, 2, 2}, [&](Point corner) {
            const int share = std::abs((1 - corner.x) * inside.width - at.x % inside.width) *
                              std::abs((1 - corner.y) * inside.height - at.y % inside.height);
            const Point knot = knots[Point{at.x / inside.width, at.y / inside.height} + corner];
            sum = sum + knot * share;
        });
        bends[p] = {sum.x / (inside.width * inside.height), sum.y / (inside.width * inside.height)};
    });
    return bends;
}

StoneMap PackedTiling::withJoints(const StoneMap& cells) const {
    const int brush = std::clamp((settings_.minSize + settings_.maxSize) / (5 * scale_), 2, 6);
    const int margin = brush + jointWidth_;
    const StoneMap around = withRepeats(cells, margin);
    StoneMap stones = around;
    forEachPoint(around.bounds().grown(-(jointWidth_ + 1) / 2), [&](Point p) {
        for (int step = -jointWidth_ / 2; step <= (jointWidth_ + 1) / 2; ++step)
            if (around[p + Point{step, 0}] != around[p] || around[p + Point{0, step}] != around[p])
                stones[p] = joint;
    });
    const Corner corner = circleCorner(brush);
    return brushed(stones, {{0, 0, brush, brush}, corner}).copy(Rect::at({margin, margin}, size_));
}

int PackedTiling::holesIn(const StoneMap& stones) const {
    const int side = jointWidth_ + 3;
    const StoneMap around = withRepeats(stones, side);
    // For each pixel, the side of the largest bare square that ends there.
    Grid<int> bare(around.size());
    int holes = 0;
    forEachPoint({1, 1, size_.width + side - 1, size_.height + side - 1}, [&](Point p) {
        if (around[p] == joint)
            bare[p] = 1 + std::min({bare[p - Point{1, 0}], bare[p - Point{0, 1}], bare[p - Point{1, 1}]});
        holes += bare[p] >= side ? 1 : 0;
    });
    return holes;
}

StoneMap PackedTiling::variant(Random random) const {
    // The edges are taken from the model. What fits them badly is too thin for a stone, and leaves a hole.
    constexpr int tries = 8;
    StoneMap best;
    int fewest = INT_MAX;
    for (int turn = 0, allowed = holesIn(model_); turn < tries && fewest > allowed; ++turn) {
        const Grid<Point> bends = drawBends(random);
        std::vector<Rect> stones = pack(edgeStones_, random);
        driveWedges(stones, random);
        dropCrumbs(stones, edgeStones_.size(), &bends);
        StoneMap tile = withEdgesOf(model_, withJoints(withEdgesOf(cells_, cellsOf(stones, &bends))));
        if (const int holes = holesIn(tile); holes < fewest) {
            fewest = holes;
            best = std::move(tile);
        }
    }
    return best;
}

StoneMap PackedTiling::withEdgesOf(const StoneMap& model, StoneMap tile) const {
    forEachPoint(tile.bounds(), [&](Point p) { tile[p] = isAtEdge(p, stoneReach) ? model[p] : tile[p]; });
    return tile;
}

std::vector<StoneMap> layTiles(Size size, const FillSettings& settings, Random random, int count) {
    std::optional<PackedTiling> packed;
    if (settings.bond == Bond::Packed)
        packed.emplace(size, settings, random);
    std::vector<StoneMap> tiles;
    for (int index = 0; index < count; ++index) {
        const Random own = random.fork(index);
        StoneMap tile =
            packed ? packed->variant(own) : mapOfCourses(size, layCourses(size, settings, random, own));
        markSharedStones(tile);
        tiles.push_back(withRepeats(tile, stoneReach));
    }
    return tiles;
}

} // namespace mortar
