#include "libcore/image/stonework/wall_tile.h"

namespace mortar {
namespace {

enum class Zone : std::uint8_t { Outline, Top, Face };

class WallOutline {
public:
    WallOutline(Blob blob, int size, const WallShape& shape, Random& random)
        : blob_(blob), size_(size), shape_(shape) {
        for (std::vector<int>& insets : insets_) {
            // Both ends are alike in every tile.
            insets.assign(size, shape.roughness / 2);
            const int last = size - stoneReach - 1;
            for (int at = stoneReach + 1, inset = insets[0]; at < last - 1;) {
                inset = std::clamp(inset + (random.coin() ? 1 : -1), 0, shape.roughness);
                for (int run = random.between(2, 4); run > 0 && at < last; --run, ++at)
                    insets[at] = std::clamp(inset, insets[0] - (last - at), insets[0] + (last - at));
            }
        }
    }

    /// With `stoneReach` pixels around the tile.
    Grid<Zone> zones() const {
        const int width = std::max(1, size_ / 32);
        const Rect shown = Rect{0, 0, size_, size_}.grown(stoneReach);
        const Rect seen = shown.grown(width);
        Grid<Zone> mass(seen.size(), Zone::Outline);
        forEachPoint(seen, [&](Point p) {
            const int drop = shape_.faceHeight + insets_[lip][wrapped(p.x, size_)] - shape_.roughness / 2;
            if (liesWithin(p, insetAt(Side::Bottom, p.x)))
                mass[p - seen.origin()] =
                    shape_.faceHeight == 0 || liesWithin(p, drop) ? Zone::Top : Zone::Face;
        });
        Grid<Zone> zones = mass.copy(mass.bounds().grown(-width));
        forEachPoint(zones.bounds(), [&](Point p) {
            for (const Point step : stepOfSide)
                if (mass[p + Point{(step.x + 1) * width, (step.y + 1) * width}] == Zone::Outline)
                    zones[p] = Zone::Outline;
        });
        return zones;
    }

private:
    static constexpr std::size_t lip = allSides.size();

    int insetAt(Side side, int along) const {
        return insets_[static_cast<std::size_t>(side)][wrapped(along, size_)];
    }

    bool liesWithin(Point p, int below) const {
        const Point least{p.x - insetAt(Side::Left, p.y), p.y - insetAt(Side::Top, p.x)};
        const Point most{p.x + insetAt(Side::Right, p.y), p.y + below};
        for (const int x : {least.x, most.x})
            for (const int y : {least.y, most.y})
                if (!blob_.holdsPixel({x, y}, size_) || isCutCorner({x, y}))
                    return false;
        return true;
    }

    bool isCutCorner(Point p) const {
        const Point outward{2 * p.x < size_ ? -1 : 1, 2 * p.y < size_ ? -1 : 1};
        return !blob_.joins({outward.x, 0}) && !blob_.joins({0, outward.y}) &&
               std::min(p.x, size_ - 1 - p.x) + std::min(p.y, size_ - 1 - p.y) < shape_.roughness;
    }

    Blob blob_;
    int size_;
    WallShape shape_;
    /// Along each side, and along the edge between top and face.
    std::array<std::vector<int>, lip + 1> insets_;
};

/// A stone that the zone cuts gets a rim there, and so is whole again.
void paintPart(Grid<Pixel>& tile, const WallPart& part, const Grid<Zone>& zones, Zone zone, Random random) {
    const int height = part.stones.height() - 2 * stoneReach;
    StoneMap stones(zones.size(), noStonework);
    forEachPoint(zones.bounds(), [&](Point p) {
        if (zones[p] == zone)
            stones[p] = part.stones[{p.x, wrapped(p.y - stoneReach - tile.height(), height) + stoneReach}];
    });
    paintStones(tile, tile.bounds(), std::move(stones), part.paint, random);
}

} // namespace

Grid<Pixel> paintWall(Blob blob, const WallShape& shape, const WallPart& top, const WallPart& face,
                      Pixel clear, Random random) {
    const int size = top.stones.width() - 2 * stoneReach;
    const Grid<Zone> zones = WallOutline(blob, size, shape, random).zones();
    Grid<Pixel> tile({size, size}, clear);
    paintPart(tile, top, zones, Zone::Top, random.fork("top"));
    paintPart(tile, face, zones, Zone::Face, random.fork("face"));
    forEachPoint(tile.bounds(), [&](Point p) {
        const Point at = p + Point{stoneReach, stoneReach};
        if (zones[at] == Zone::Outline)
            tile[p] = top.paint.outline;
        else if (zones[at] == Zone::Face && zones[at - Point{0, 1}] == Zone::Top)
            tile[p] = face.paint.mortar.value_or(face.paint.outline);
        else if (zones[at] == Zone::Face && (size - p.y) * 3 <= shape.faceHeight + 2)
            tile[p] = darkened(tile[p], face.paint, 1);
    });
    return tile;
}

void shadeFloor(Grid<Pixel>& tile, const StonePaint& paint, int depth) {
    forEachPoint({0, 0, tile.width(), depth}, [&](Point p) {
        const bool isFringe = depth > 3 && p.y == depth - 1;
        tile[p] = darkened(tile[p], paint, isFringe ? p.x % 2 : 2 * p.y < depth - 1 || p.y == 0 ? 2 : 1);
    });
}

} // namespace mortar
