// What stands along the walls of a built room. A room has one use, such as a library or a crypt, which says
// what lines its walls. Barrels gather in some of its corners.

#include "libcore/rooms/shapes/room_shapes.h"

namespace mortar {
namespace {

/// Things of one kind in groups of `together`, with `apart` free tiles between the groups.
struct Lining {
    Tile thing = Tile::Bookshelf;
    int together = 1;
    int apart = 1;
};

constexpr std::array<Lining, 4> linings{
    {{Tile::Bookshelf, 3, 1}, {Tile::Statue, 1, 3}, {Tile::Tomb, 1, 2}, {Tile::Barrel, 2, 4}}};

/// The groups are centred on the stretch of wall.
void lineWall(RoomCanvas& canvas, Point first, Point step, int length, const Lining& lining) {
    const int period = lining.together + lining.apart;
    const int groups = (length - 2 + lining.apart) / period;
    const int start = (length - groups * period + lining.apart) / 2;
    for (int along = 0; along < groups * period; ++along)
        if (along % period < lining.together)
            canvas.block(first + step * (start + along), lining.thing);
}

void fillCorner(RoomCanvas& canvas, Point corner, Point inward) {
    if (!canvas.random.chance(0.4) || !canvas.block(corner, Tile::Barrel))
        return;
    for (const Point step : {Point{inward.x, 0}, Point{0, inward.y}, Point{2 * inward.x, 0}})
        if (canvas.random.chance(0.55))
            canvas.block(corner + step, Tile::Barrel);
}

} // namespace

void decorateWalls(RoomCanvas& canvas) {
    const auto isFree = [&canvas](Point tile) {
        return canvas.isInside(tile) && canvas.at(tile) == Tile::Floor && !canvas.isKeptClear(tile);
    };
    const Lining& lining = canvas.random.pick(linings);
    // Shelves show only their fronts, and so stand only at the walls that face the viewer.
    const Lining atSides = lining.thing == Tile::Bookshelf ? Lining{Tile::Statue, 1, 4} : lining;
    for (const Side side : {Side::Top, Side::Left, Side::Right}) {
        const Point out = stepTowards(side);
        const Point step = isHorizontal(side) ? Point{1, 0} : Point{0, 1};
        const auto isAtWall = [&](Point tile) {
            // Only a wide room has floor to spare at its sides.
            const int depth = isHorizontal(side) ? 1 : 3;
            return isFree(tile) && canvas.isWall(tile + out) && canvas.isSafe(tile - out) &&
                   canvas.isSafe(tile - out * depth);
        };
        // All stretches are found first, since what is put up would split them.
        std::vector<std::pair<Point, int>> stretches;
        forEachPoint(canvas.tiles.bounds(), canvas.stop, [&](Point first) {
            if (!isAtWall(first) || isAtWall(first - step))
                return;
            int length = 1;
            while (isAtWall(first + step * length))
                ++length;
            stretches.emplace_back(first, length);
        });
        for (const auto& [first, length] : stretches)
            lineWall(canvas, first, step, length, isHorizontal(side) ? lining : atSides);
    }
    // Only where two real walls meet, and not in each step of a curve.
    forEachPoint(canvas.tiles.bounds(), canvas.stop, [&](Point tile) {
        for (const Point inward : {Point{1, 1}, Point{-1, 1}, Point{1, -1}, Point{-1, -1}}) {
            const Point across{inward.x, 0};
            const Point down{0, inward.y};
            if (isFree(tile) && canvas.isWall(tile - across) && canvas.isWall(tile - down) &&
                canvas.isWall(tile - across + down) && canvas.isWall(tile - down + across) &&
                canvas.isSafe(tile + inward))
                fillCorner(canvas, tile, inward);
        }
    });
}

} // namespace mortar
