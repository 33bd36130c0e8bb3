
#include "libcore/image/fill/free_space.h"
#include "libcore/image/fill/pattern_fill.h"
#include "libcore/image/stonework/stone_map.h"

namespace mortar {
namespace {

/// Over `area`: the pixels that are far enough from anything outside the region.
BitMask placesForStone(const Region& region, const Rect& area, int buffer) {
    return region.over(area.grown(buffer)).placesFor(Shape{cellAt({}).grown(buffer)});
}

} // namespace

std::vector<Rect> coursesIn(const Region& region, const FillRequest& request) {
    const FillSettings& settings = request.settings;
    const Rect area = fillArea(region, settings);
    Rect laid = area;
    if (!region.canvas.wraps) {
        // Whole bricks from the canvas's corner, so that fills beside one another line up.
        const Size period{settings.maxSize, 2 * settings.minSize};
        const Point from = area.origin() - region.canvas.box.origin();
        laid = Rect{from.x / period.width - 1, from.y / period.height, area.width / period.width + 3,
                    area.height / period.height + 2}
                   .scaled(period)
                   .moved(region.canvas.box.origin());
    }
    const Random random(request.seed, Stream::Fill);
    const BitMask places = placesForStone(region, area, settings.buffer);
    std::vector<Rect> stones;
    for (Rect stone : layCourses(laid.size(), settings, random, random.fork(1))) {
        stone = stone.moved(laid.origin());
        stone = region.canvas.wraps ? stone : stone.intersected(area);
        if (const Rect part = stone.intersected(area).moved(-area.origin());
            !part.empty() && places.nextWithin(part, part.origin()))
            stones.push_back(stone);
    }
    return stones;
}

std::int64_t paintStonework(Grid<Pixel>& pixels, const Region& region, const FillRequest& request,
                            std::span<const Rect> stones) {
    const Rect area = region.canvas.wraps ? region.canvas.box : region.bounds;
    const BitMask places = placesForStone(region, area, request.settings.buffer);
    StoneMap map(area.size());
    forEachPoint(area, [&](Point p) { map[p - area.origin()] = region.contains(p) ? joint : noStonework; });
    const bool isPacked = request.settings.bond == Bond::Packed;
    const StoneShapes shapes(request.settings.maxSize);
    StoneId id = 0;
    for (const Rect& stone : stones) {
        ++id;
        region.canvas.forEachPiece(isPacked ? shapes.of(stone) : Shape{stone}, [&](Point start, int length) {
            forEachPoint(Rect::at(start - area.origin(), {length, 1}),
                         [&](Point p) { map[p] = places.test(p) ? id : map[p]; });
        });
    }
    const Rect inside = Rect::at({stoneReach, stoneReach}, area.size());
    if (region.canvas.wraps) {
        markSharedStones(map);
        map = withRepeats(map, stoneReach);
    } else {
        StoneMap framed(inside.grown(stoneReach).size(), noStonework);
        framed.paste(map, inside.origin());
        map = std::move(framed);
    }
    map = brushed(map, {{0, 0, 2, 2}});
    std::int64_t covered = 0;
    forEachPoint(inside, [&](Point p) { covered += isStone(map[p]) ? 1 : 0; });
    paintStones(pixels, area, std::move(map), request.paint, Random(request.seed, Stream::Art));
    return covered;
}

} // namespace mortar
