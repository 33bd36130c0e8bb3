// The list of the kinds of room. A new kind is a `RoomMaker`, and a line in each of the first two functions.

#include "libcore/rooms/room_settings.h"

#include "libcore/rooms/chunks/chunk_maker.h"
#include "libcore/rooms/prefabs/prefab_maker.h"

namespace mortar {

RoomTraits RoomSettings::traits() const {
    return sources.empty() ? ChunkMaker::chunkTraits : PrefabMaker::prefabTraits;
}

std::shared_ptr<const RoomMaker> makeRoomMaker(const RoomSettings& settings) {
    if (settings.sources.empty())
        return std::make_shared<const ChunkMaker>(settings);
    return std::make_shared<const PrefabMaker>(settings);
}

TileKinds RoomSettings::tileKinds() const {
    return sources.empty() ? own.tiles : prefabTileKinds(*this);
}

bool RoomSettings::searchesMoves() const {
    const auto hasWays = [](const Prefab& prefab) { return !prefab.ways.empty(); };
    return isWalkable && std::ranges::any_of(sources, [&](const Source& source) {
               return movement != Movement() || !source.settings.terrains.empty() ||
                      std::ranges::any_of(source.read->prefabs, hasWays);
           });
}

std::vector<PrefabId> RoomSettings::prefabs() const {
    std::vector<PrefabId> all;
    for (std::size_t source = 0; source < sources.size(); ++source)
        for (std::size_t index = 0; index < sources[source].read->prefabs.size(); ++index)
            all.push_back({static_cast<std::int16_t>(source), static_cast<std::int16_t>(index)});
    return all;
}

} // namespace mortar
