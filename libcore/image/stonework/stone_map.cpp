#include "libcore/image/stonework/stone_map.h"

#include <set>

namespace mortar {

StoneMap withRepeats(const StoneMap& tile, int margin) {
    StoneMap wider(tile.bounds().grown(margin).size());
    const Surface torus{tile.bounds(), true};
    forEachPoint(wider.bounds(), [&](Point p) { wider[p] = tile[*torus.place(p - Point{margin, margin})]; });
    return wider;
}

StoneMap brushed(const StoneMap& stones, const Shape& brush) {
    std::vector<Point> bristles;
    Surface{brush.box}.forEachPiece(brush, [&bristles](Point start, int length) {
        for (int x = 0; x < length; ++x)
            bristles.push_back(start + Point{x, 0});
    });
    StoneMap kept = stones;
    std::replace_if(kept.cells().begin(), kept.cells().end(), isStone, joint);
    forEachPoint(
        {0, 0, stones.width() - brush.box.width + 1, stones.height() - brush.box.height + 1}, [&](Point at) {
            const StoneId stone = stones[at + bristles[0]];
            if (std::ranges::all_of(bristles, [&](Point bristle) { return stones[at + bristle] == stone; }))
                for (const Point bristle : bristles)
                    kept[at + bristle] = stone;
        });
    return kept;
}

void markSharedStones(StoneMap& tile) {
    std::set<StoneId> shared;
    for (int y = 0; y < tile.height(); ++y)
        if (tile[{0, y}] == tile[{tile.width() - 1, y}])
            shared.insert(tile[{0, y}]);
    for (int x = 0; x < tile.width(); ++x)
        if (tile[{x, 0}] == tile[{x, tile.height() - 1}])
            shared.insert(tile[{x, 0}]);
    for (StoneId& stone : tile.cells())
        stone |= isStone(stone) && shared.contains(stone) ? sharedStone : 0;
}

} // namespace mortar
