#pragma once

#include "libcore/model/room_maker.h"

namespace mortar {

/// What follows from the tiles of each room of a layout of prefabs. Those depend only on how a prefab lies
/// and on its doors, so each such case is worked out once.
template <typename Value>
class RoomCache {
public:
    /// `make` gets a room, its tiles as furnishing would make them, and its doorways.
    template <typename Make>
    std::vector<std::shared_ptr<const Value>> of(const Layout& layout, const StopToken& stop, Make make) {
        // About 32 MB.
        constexpr std::int64_t mostKnownTiles = 8'000'000;
        if (knownTiles_ > mostKnownTiles) {
            known_.clear();
            knownTiles_ = 0;
        }
        const std::vector<Doorways> doorways = doorwaysOf(layout, LockedEnds::Both);
        std::vector<std::shared_ptr<const Value>> values;
        std::vector<int> key;
        for (const Room& room : layout.rooms) {
            throwIfStopped(stop);
            const Doorways& own = doorways[values.size()];
            key = {room.prefab.source, room.prefab.index,
                   room.orientation.turns + (room.orientation.mirrored ? 4 : 0)};
            for (const Doorway& way : own)
                key.insert(key.end(),
                           {way.tiles.x, way.tiles.y,
                            static_cast<int>(way.side) + (way.isLocked ? 4 : 0) + (way.isStairs ? 8 : 0)});
            // No two corridors are alike.
            std::shared_ptr<const Value> ofCorridor;
            std::shared_ptr<const Value>& value = room.corridor ? ofCorridor : known_[key];
            if (!value) {
                value = std::make_shared<const Value>(
                    make(room, layout.maker->fixedTilesOf(room, own).value(), own));
                knownTiles_ += room.corridor ? 0 : room.box.size().area();
            }
            values.push_back(value);
        }
        return values;
    }

private:
    /// By the prefab, its orientation, and then each doorway.
    std::map<std::vector<int>, std::shared_ptr<const Value>> known_;
    std::int64_t knownTiles_ = 0;
};

} // namespace mortar
