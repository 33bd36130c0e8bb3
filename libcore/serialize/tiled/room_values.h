#pragma once

#include "libcore/model/map/references.h"
#include "libcore/serialize/tiled/map_files.h"

namespace mortar {

inline bool isFromTiled(const MapRoom& room) {
    return room.source && room.source->format == KitFormat::Tiled;
}

/// The properties of a designer's rooms, as one Tiled map has them. It numbers the rooms' objects, so that
/// references can follow.
class TiledRoomValues {
public:
    TiledRoomValues(const Map& map, MapFiles& files);

    /// `layer` is a position among the room's own.
    int idOf(int room, int layer, int object) const { return firstIds_[room][layer] + object; }
    /// The first that no room's object has.
    int freeId() const { return freeId_; }

    // Each gives a list of Tiled's properties.

    Json ofObject(const MapObject& object, int room, const RoomLayer& layer) const;
    /// Of a layer of the kit, or of the group that it lies in at this depth. Each is as most rooms have it.
    Json ofLayer(int layer, int depth = none) const;
    /// A room's own, and then as "layer/name" those of its layers that the map's layers do not hold.
    Json ofRoom(int room) const;
    /// Those that all rooms agree on, such as their music.
    Json ofMap() const;

private:
    Json listOf(Properties properties, int room, const MapObject* owner = nullptr) const;

    const Map& map_;
    MapFiles& files_;
    References references_;
    std::vector<std::vector<int>> firstIds_;
    int freeId_ = 1;
    /// By the kit's layers.
    std::vector<Properties> usual_;
};

} // namespace mortar
