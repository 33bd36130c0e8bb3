#include "libcore/verify/tiles/region_cache.h"

namespace mortar {

RegionGraph RegionCache::of(const Layout& layout) {
    // About 32 MB.
    constexpr std::int64_t mostKnownTiles = 8'000'000;
    if (knownTiles_ > mostKnownTiles) {
        known_.clear();
        knownTiles_ = 0;
    }
    const std::vector<Doorways> doorways = doorwaysOf(layout, LockedEnds::Both);
    RegionGraph::Rooms rooms;
    std::vector<int> key;
    for (const Room& room : layout.rooms) {
        const Doorways& own = doorways[rooms.size()];
        key = {room.prefab.source, room.prefab.index,
               room.orientation.turns + (room.orientation.mirrored ? 4 : 0)};
        for (const Doorway& way : own)
            key.insert(key.end(),
                       {way.tiles.x, way.tiles.y, static_cast<int>(way.side) + (way.isLocked ? 4 : 0)});
        std::shared_ptr<const RoomRegions>& regions = known_[key];
        if (!regions) {
            regions = std::make_shared<const RoomRegions>(layout.maker->fixedTilesOf(room, own).value(),
                                                          layout.maker->tileKinds, own);
            knownTiles_ += room.box.size().area();
        }
        rooms.push_back(regions);
    }
    return {layout, std::move(rooms)};
}

} // namespace mortar
