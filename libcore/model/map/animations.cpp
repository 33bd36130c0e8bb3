#include "libcore/model/map/animations.h"

#include <numeric>

namespace mortar {

void AnimationClock::add(const RoomKit& kit, Sprite tile) {
    const TileData* data = tile.tileset == none ? nullptr : kit.tilesets[tile.tileset]->dataOf(tile.tile);
    if (data == nullptr || data->frames.size() < 2 || !seen_.insert(tile).second)
        return;
    std::vector<std::int64_t> ends;
    for (const AnimationFrame& frame : data->frames)
        ends.push_back((ends.empty() ? 0 : ends.back()) + frame.milliseconds);
    if (ends.back() > 0)
        timings_.insert(std::move(ends));
}

void AnimationClock::add(const RoomKit& kit, const DrawnRoom& room) {
    for (const RoomLayer& layer : room.layers) {
        for (const PlacedTile& placed : layer.tiles)
            add(kit, {placed.tileset, placed.tile});
        for (const MapObject& object : layer.objects)
            add(kit, {object.tileset, object.tile});
    }
}

void AnimationClock::add(const Map& map, const Rect& area, int tileset) {
    for (int layer = 0; layer < std::ssize(map.cells); ++layer)
        map.forEachCell(layer, area, [&](Point /*place*/, TileId id) { add(map.kit, {tileset, id}); });
    for (const MapObject& object : map.objects)
        if (object.box.overlaps(area))
            add(map.kit, {object.tileset, object.tile});
    for (const MapRoom& room : map.rooms)
        if (room.box.overlaps(area))
            add(map.kit, *room.drawn);
}

std::int64_t AnimationClock::nextChangeAfter(std::int64_t time) const {
    std::int64_t next = INT64_MAX;
    for (const std::vector<std::int64_t>& ends : timings_) {
        const std::int64_t within = time % ends.back();
        next = std::min(next, time - within + *std::ranges::upper_bound(ends, within));
    }
    return next;
}

std::int64_t AnimationClock::period(std::int64_t longest) const {
    std::int64_t common = 1;
    for (const std::vector<std::int64_t>& ends : timings_)
        common = std::min(longest, std::lcm(common, std::min(longest, ends.back())));
    return common;
}

} // namespace mortar
