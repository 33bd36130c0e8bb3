
#include "libcore/image/stonework/stone_map.h"

#include <cmath>

namespace mortar {
namespace {

class StonePainter {
public:
    StonePainter(Grid<Pixel>& pixels, const Rect& area, StoneMap stones, const StonePaint& paint,
                 Random random)
        : pixels_(pixels), shift_(area.origin() - Point{stoneReach, stoneReach}), map_(std::move(stones)),
          paint_(paint), shown_(map_.bounds().grown(-stoneReach)), random_(random) {}

    void paint() && {
        findStones();
        // With streams of their own, more of one kind of wear leaves the others as they were.
        chip(random_.fork("chips"));
        forEachPoint(shown_, [this](Point p) { paintPixel(p); });
        for (StoneId id = 1; id < stones_.size(); ++id)
            crack(id, random_.fork("cracks").fork(id));
        growMoss(random_.fork("moss"));
    }

private:
    struct Stone {
        Rect box;
        bool isShared = false;
        bool isMissing = false;
        int tone = 0;
    };

    static bool comesBy(int amount, Random& random) { return random.below(Weathering::most) < amount; }

    const Stone& stoneAt(Point p) const { return stones_[map_[p] & ~sharedStone]; }
    bool endsAt(Point p, Point step) const { return map_[p + step] != map_[p]; }
    void set(Point p, Pixel pixel) { pixels_[p + shift_] = pixel; }
    Pixel gap() const { return paint_.mortar.value_or(paint_.outline); }

    Pixel toned(int tone) const {
        const std::vector<Pixel>& ramp = paint_.shading->ramp;
        return ramp[std::clamp(tone, 0, sizeOf(ramp) - 1)];
    }

    void findStones() {
        forEachPoint(shown_, [this](Point p) {
            if (!isStone(map_[p]))
                return;
            const StoneId id = map_[p] & ~sharedStone;
            stones_.resize(std::max<std::size_t>(stones_.size(), id + 1));
            stones_[id].box = stones_[id].box.united(cellAt(p));
            stones_[id].isShared = id != map_[p];
        });
        // Tones keep off the ramp's ends, to leave a step for the light and one for the shadow.
        const int last = paint_.shading ? sizeOf(paint_.shading->ramp) - 1 : 0;
        const int variation =
            paint_.shading ? std::clamp(paint_.shading->variation, 0, std::max(0, last - 2)) : 0;
        for (Stone& stone : stones_) {
            // A shared stone that stood out would show where each tile starts.
            const bool isUsual = random_.coin() || stone.isShared;
            const int step = random_.between(0, variation);
            stone.tone = (last - variation + 1) / 2 + (isUsual ? variation / 2 : step);
            stone.isMissing = comesBy(paint_.weathering.missing, random_) && !stone.isShared;
        }
    }

    void chip(Random random) {
        const StoneMap whole = paint_.weathering.chips > 0 ? map_ : StoneMap();
        const Rect inside = whole.bounds().grown(-stoneReach - 1);
        forEachPoint(inside, [&](Point tip) {
            const auto openSide = [&](Point step) {
                return whole[tip + step] != whole[tip] ? 1 : whole[tip - step] != whole[tip] ? -1 : 0;
            };
            const Point inward{openSide({-1, 0}), openSide({0, -1})};
            if (!isStone(whole[tip]) || inward.x == 0 || inward.y == 0 ||
                whole[tip + Point{2 * inward.x, 0}] != whole[tip])
                return;
            const Rect& box = stones_[whole[tip] & ~sharedStone].box;
            const int depth = random.between(1, std::clamp(std::min(box.width, box.height) / 3, 1, 4));
            if (!comesBy(paint_.weathering.chips * 2 / 3, random))
                return;
            forEachPoint({0, 0, depth, depth}, [&](Point part) {
                if (const Point p = tip + Point{part.x * inward.x, part.y * inward.y};
                    part.x + part.y < depth && inside.contains(p) && map_[p] == whole[tip])
                    map_[p] = joint;
            });
        });
    }

    /// Steps along the ramp. A stone's top edge is lit, but for its right end.
    int lightOn(Point p, bool isShaded) const {
        if (endsAt(p, {0, -1}))
            return endsAt(p, {1, 0}) ? 0 : 1;
        return isShaded ? -1 : 0;
    }

    void paintPixel(Point p) {
        if (!isStone(map_[p])) {
            if (map_[p] == joint && paint_.mortar)
                set(p, *paint_.mortar);
            return;
        }
        const bool facesLight = endsAt(p, {0, -1}) || endsAt(p, {-1, 0});
        const bool facesAway = endsAt(p, {0, 1}) || endsAt(p, {1, 0});
        const Stone& stone = stoneAt(p);
        constexpr int pixelsAPit = 40;
        const int grain = random_.below(pixelsAPit);
        if (stone.isMissing) {
            // Its bed shows, with some grit, in the shadow of the stones around it.
            set(p, paint_.shading && !facesLight ? toned(grain < 4 ? stone.tone - 1 : 0) : gap());
        } else if (paint_.shading) {
            set(p, toned(stone.tone + lightOn(p, facesAway || (grain == 0 && !facesLight))));
        } else if (facesLight || facesAway || paint_.interior) {
            set(p, facesLight || facesAway ? paint_.outline : *paint_.interior);
        }
    }

    void crack(StoneId id, Random random) {
        const Stone& stone = stones_[id];
        if (!comesBy(paint_.weathering.cracks * 2 / 3, random) || stone.isMissing || stone.box.empty())
            return;
        const auto isInStone = [&](Point p) {
            return shown_.grown(-1).contains(p) && (map_[p] & ~sharedStone) == id;
        };
        Point p = stone.box.origin() + Point{random.below(stone.box.width), random.below(stone.box.height)};
        if (!isInStone(p) || endsAt(p, {-1, 0}) || endsAt(p, {1, 0}))
            p = stone.box.centre();
        const Point along{0, random.coin() ? 1 : -1};
        const Point aside{random.coin() ? 1 : -1, 0};
        while (isInStone(p - along))
            p = p - along;
        for (int left = random.between(3, std::max(3, stone.box.height)); left > 0 && isInStone(p); --left) {
            // It thins out towards its end.
            set(p, paint_.shading && left <= 2 ? toned(stone.tone - 2)
                   : paint_.shading            ? gap()
                                               : paint_.outline);
            p = p + along + (random.coin() ? aside : Point());
        }
    }

    void growMoss(Random random) {
        constexpr int pixelsAClump = 90;
        const double clumps = static_cast<double>(shown_.size().area()) * paint_.weathering.moss /
                              Weathering::most / pixelsAClump;
        const int radius = std::clamp(std::min(shown_.width, shown_.height) / 5, 2, 6);
        const int grown = static_cast<int>(clumps * 3 / radius * 1024 + random.below(1024)) / 1024;
        for (int clump = 0; clump < grown; ++clump) {
            Point root{shown_.x + random.below(shown_.width), shown_.y + random.below(shown_.height)};
            while (root.y + 1 < shown_.bottom() && isStone(map_[root]))
                ++root.y;
            if (map_[root] == joint)
                growClump(root, random.between(radius, 2 * radius), random);
        }
    }

    void growClump(Point root, int radius, Random& random) {
        forEachPoint(cellAt(root).grown(radius).intersected(shown_), [&](Point p) {
            const Point away = p - root;
            const double reach =
                std::sqrt(away.x * away.x + 2 * away.y * away.y) / radius + 0.08 * random.sway();
            // It runs along the joints, and covers stones only near its root, and never at a tile's edge.
            const bool isCushion = reach < 0.36 && shown_.grown(-1).contains(p);
            if (map_[p] != noStonework &&
                (isCushion || (reach < 1 && (map_[p] == joint || stoneAt(p).isMissing))))
                set(p, paint_.moss[isCushion && radius > 4 && away.y < 0 && random.coin() ? 1 : 0]);
        });
    }

    Grid<Pixel>& pixels_;
    /// From the map to the pixels.
    Point shift_;
    StoneMap map_;
    const StonePaint& paint_;
    Rect shown_;
    Random random_;
    std::vector<Stone> stones_;
};

} // namespace

void paintStones(Grid<Pixel>& pixels, const Rect& area, StoneMap stones, const StonePaint& paint,
                 Random random) {
    StonePainter(pixels, area, std::move(stones), paint, random).paint();
}

Pixel darkened(Pixel pixel, const StonePaint& paint, int steps) {
    if (steps == 0 || !paint.shading)
        return pixel;
    const std::vector<Pixel>& ramp = paint.shading->ramp;
    const auto step = std::ranges::find(ramp, pixel) - ramp.begin();

    if (step == std::ssize(ramp))
        return pixel == paint.moss[1] ? paint.moss[0] : pixel;
    return ramp[std::max<std::ptrdiff_t>(0, step - steps)];
}

} // namespace mortar
