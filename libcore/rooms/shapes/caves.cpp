// Problem: grow a cave in a box, so that neither the box nor its chunks show, and so that it reaches its
// doors.
//
// Method: a tile is open if it is farther from the box's rounded edge than a rim, whose thickness varies by
// value noise at two scales. That gives bays and crags, and a third noise leaves islands in a large cave.
// From each door a tunnel wanders to the middle. One step of a majority automaton then takes away single
// tiles, and floor that the middle does not lead to is filled in.
//
// Cost: a few passes over the tiles.

#include "libcore/image/noise.h"
#include "libcore/rooms/shapes/room_shapes.h"

#include <cmath>

namespace mortar {
namespace {

/// In tiles: the size of a bay, of a crag and of an island, and the rock that is left inside the room's wall.
constexpr double bayWidth = 6;
constexpr double cragWidth = 2.3;
constexpr double islandWidth = 5.5;
constexpr int leastRock = 1;

void carveChamber(RoomCanvas& canvas, const Rect& box, const Random& noise) {
    const double usualRim = std::min(4.5, 0.19 * std::min(box.width, box.height));
    forEachPoint(box.grown(-leastRock), canvas.stop, [&](Point tile) {
        const auto noiseAt = [&](int layer, double scale) {
            return valueNoise(noise.fork(layer), tile.x / scale, tile.y / scale);
        };
        const double across = std::min(tile.x - box.x, box.right() - 1 - tile.x);
        const double down = std::min(tile.y - box.y, box.bottom() - 1 - tile.y);
        const double fromEdge = across * down / std::sqrt(across * across + down * down);
        const double crag = noiseAt(1, cragWidth);
        const double rim = usualRim * (1 + 0.75 * noiseAt(0, bayWidth)) + 1.5 * crag;
        const bool isIsland = fromEdge > usualRim + 1.5 && noiseAt(2, islandWidth) + 0.2 * crag > 0.42;
        if (fromEdge > rim && !isIsland)
            canvas.dig(cellAt(tile));
    });
}

/// A brush of 2x2 tiles steps towards the goal, and now and then to a side.
void wander(RoomCanvas& canvas, Point from, Point goal, const Rect& within) {
    Point drift;
    for (Point at = from; at != goal;) {
        canvas.dig(Rect::at(at, {2, 2}));
        canvas.keepClear(Rect::at(at, {2, 2}));
        const Point left = goal - at;
        const bool goesAcross = canvas.random.below(std::abs(left.x) + std::abs(left.y)) < std::abs(left.x);
        const Point step = goesAcross ? Point{left.x > 0 ? 1 : -1, 0} : Point{0, left.y > 0 ? 1 : -1};
        if (canvas.random.chance(0.3))
            drift = canvas.random.pick(stepOfSide);
        const bool swerves = canvas.random.chance(0.35) && within.contains(Rect::at(at + drift, {2, 2}));
        at = at + (swerves ? drift : step);
        if (within.contains(cellAt(at).grown(2)) && canvas.random.coin())
            canvas.dig(cellAt(at + canvas.random.pick(stepOfSide)).grown(1));
    }
    canvas.dig(Rect::at(goal, {2, 2}));
}

void smooth(RoomCanvas& canvas) {
    const TileMap before = canvas.tiles;
    forEachPoint(before.bounds(), canvas.stop, [&](Point tile) {
        int open = 0;
        forEachPoint(cellAt(tile).grown(1),
                     [&](Point near) { open += before.valueOr(near, Tile::Wall) == Tile::Floor ? 1 : 0; });
        if (open >= 7 || (open <= 3 && !canvas.isKeptClear(tile)))
            canvas.dig(cellAt(tile), open >= 7 ? Tile::Floor : Tile::Wall);
    });
}

void fillUnreached(RoomCanvas& canvas, Point middle) {
    Grid<std::uint8_t> isReached(canvas.tiles.size());
    std::size_t visits = 0;
    flood(middle, [&](Point tile) {
        throwIfStopped(canvas.stop, ++visits);
        return canvas.at(tile) == Tile::Floor && std::exchange(isReached[tile], 1) == 0;
    });
    forEachPoint(isReached.bounds(), canvas.stop, [&](Point tile) {
        if (isReached[tile] == 0)
            canvas.dig(cellAt(tile), Tile::Wall);
    });
}

/// Calls `visit` with the safe tiles where noise of this scale is above a level.
template <typename Visit>
void forEachPatchTile(RoomCanvas& canvas, double scale, double level, Visit visit) {
    const Random noise = canvas.random.fork(canvas.random.next());
    forEachPoint(canvas.tiles.bounds(), canvas.stop, [&](Point tile) {
        if (canvas.at(tile) == Tile::Floor && valueNoise(noise, tile.x / scale, tile.y / scale) > level)
            visit(tile);
    });
}

/// A bridge of rock is wider in places, by `noise`, or the chasm beside it would have a ruled edge.
void buildBridge(RoomCanvas& canvas, const Rect& span, Tile chasm, const std::optional<Random>& noise) {
    forEachPoint(span.grown(2), [&](Point tile) {
        const int beside = span.grown(1).contains(tile) ? 1 : 2;
        const bool isBridge = span.contains(tile) ||
                              (noise && valueNoise(*noise, tile.x / 2.0, tile.y / 2.0) > 0.45 * beside - 0.4);
        if (isBridge && canvas.at(tile) == chasm)
            canvas.dig(cellAt(tile), Tile::Paving);
    });
    canvas.keepClear(span);
}

} // namespace

void growCave(RoomCanvas& canvas, const std::vector<Rect>& arms) {
    const Random noise = canvas.random.fork("rock");
    // The arms of an L meet in its bend.
    const Point middle = arms[0].intersected(arms.back()).centre() - Point{1, 1};
    for (const Rect& arm : arms) {
        carveChamber(canvas, arm, noise);
        wander(canvas, arm.centre() - Point{1, 1}, middle, arm.grown(-leastRock));
    }
    canvas.keepClear(Rect::at(middle, {2, 2}));
    for (const Doorway& door : canvas.doors) {
        const Rect mouth = door.inside().united(door.inside().moved(-stepTowards(door.side)));
        const Rect& arm = arms[0].contains(mouth) ? arms[0] : arms.back();
        wander(canvas, mouth.origin(), arm.centre() - Point{1, 1}, arm.grown(-leastRock));
    }
    smooth(canvas);
    fillUnreached(canvas, middle);
}

/// A chasm with ragged edges lies across the room, or all round an island. Each door has a bridge to the
/// middle.
void digChasm(RoomCanvas& canvas, const Rect& area, Tile chasm, bool isNatural) {
    const Random noise = canvas.random.fork("chasm");
    const Point middle = area.centre() - Point{1, 1};
    const bool runsAcross = area.width < area.height;
    const bool hasIsland = std::min(area.width, area.height) >= 16 && canvas.random.coin();
    const double halfWidth = std::clamp(std::max(area.width, area.height) / 7.0, 2.0, 6.0);
    forEachPoint(area, canvas.stop, [&](Point tile) {
        const double sway = valueNoise(noise, tile.x / 3.5, tile.y / 3.5, 2);
        const double across = (tile.x + 0.5 - area.x) / area.width * 2 - 1;
        const double down = (tile.y + 0.5 - area.y) / area.height * 2 - 1;
        const double radius = std::sqrt(across * across + down * down) + 0.17 * sway;
        const double offCentre = runsAcross ? down * area.height / 2 : across * area.width / 2;
        const bool isDeep =
            hasIsland ? radius > 0.3 && radius < 0.72 : std::abs(offCentre + 3.5 * sway) < halfWidth;
        const bool isAtDoor = std::ranges::any_of(
            canvas.doors, [tile](const Doorway& door) { return door.inside().grown(1).contains(tile); });
        if (isDeep && !isAtDoor && canvas.isSafe(tile))
            canvas.dig(cellAt(tile), chasm);
    });

    const auto bridge = [&](Point from, Point to) {
        buildBridge(canvas, Rect::at(from, {2, 2}).united(Rect::at(to, {2, 2})), chasm,
                    isNatural ? std::optional(noise.fork(1)) : std::nullopt);
    };
    if (!hasIsland)
        bridge(runsAcross ? Point{middle.x, area.y} : Point{area.x, middle.y},
               runsAcross ? Point{middle.x, area.bottom() - 2} : Point{area.right() - 2, middle.y});
    for (const Doorway& door : canvas.doors) {
        const Point start = door.inside().origin();
        const Point bend = isHorizontal(door.side) ? Point{start.x, middle.y} : Point{middle.x, start.y};
        // A door that opens on the chasm's bank needs no bridge of its own.
        const bool isOnBank =
            !hasIsland && std::abs(runsAcross ? start.y - middle.y : start.x - middle.x) > halfWidth + 2;
        if (!isOnBank) {
            bridge(start, bend);
            bridge(bend, middle);
        }
    }
}

void decorateCave(RoomCanvas& canvas) {
    const auto wallsBeside = [&canvas](Point tile) {
        return std::ranges::count_if(stepOfSide, [&](Point step) { return canvas.isWall(tile + step); });
    };
    // A pool grows from the rim, since `block` leaves the floor in one piece.
    std::vector<Point> pool;
    if (canvas.random.chance(0.55))
        forEachPatchTile(canvas, 7, 0.38, [&pool](Point tile) { pool.push_back(tile); });
    for (int pass = 0; pass < 3; ++pass)
        std::erase_if(pool, [&canvas](Point tile) { return canvas.block(tile, Tile::Water); });
    forEachPoint(canvas.tiles.bounds(), canvas.stop, [&](Point tile) {
        const auto wet = std::ranges::count_if(
            stepOfSide, [&](Point step) { return canvas.at(tile + step) == Tile::Water; });
        if (canvas.at(tile) == Tile::Water && wet == 0)
            canvas.tiles[tile] = Tile::Floor;
    });
    forEachPatchTile(canvas, 3.5, 0.2, [&](Point tile) {
        if (canvas.random.chance(wallsBeside(tile) > 0 ? 0.42 : 0.16))
            canvas.block(tile,
                         wallsBeside(tile) > 1 || canvas.random.chance(0.25) ? Tile::Barrel : Tile::Pillar);
    });
    forEachPatchTile(canvas, 4, 0.35, [&canvas](Point tile) { canvas.tiles[tile] = Tile::Paving; });
}

} // namespace mortar
