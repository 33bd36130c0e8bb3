#pragma once

#include "libcore/model/doors.h"
#include "libcore/rooms/nearest_place.h"
#include "libcore/rooms/room_settings.h"

namespace mortar {

/// Triggers, camera bounds and paths lie over a room without taking its floor.
bool takesFloor(const MapObject& object, const Rect& tiles, const Rect& room);

/// Where Mortar can put objects in a placed prefab: on the floor that its doors lead to, clear of sockets and
/// of each other and, wherever there is room, clear of the prefab's own objects. Tiles are counted from the
/// room's top left.
class PrefabFloor {
public:
    /// The doorways must be those of `LockedEnds::Both`.
    PrefabFloor(const RoomSettings& settings, const Layout& layout, int id, const Doorways& doorways);

    /// For the player, a key or the exit: the prefab's own object for it, or else the free tile nearest to
    /// the middle.
    std::optional<Rect> takeEssentialPlace(std::string_view type);
    /// The free place nearest to a marker. Without a size, the object is as large as the marker if that fits
    /// there, and otherwise one tile.
    std::optional<Rect> takeSpawnPlace(const Rect& marker, std::optional<Size> size);
    /// Whether it is floor to which no door leads.
    bool isShutOff(Point tile) const { return uses_.valueOr(tile, Use::Barred) == Use::ShutOff; }

private:
    /// What a tile is used for, from the most to the least welcome place for an object. Nobody stands in the
    /// air, but a tall object may reach into it.
    enum class Use : std::uint8_t { Free, Marker, OwnObject, ShutOff, Air, Barred };

    void findWalkedFloor(const RoomSettings& settings, const TileMap& tiles, const Doorways& doorways);
    void findStandingPlaces(const RoomSettings& settings, const Layout& layout, int id, const TileMap& tiles);

    void noteOwnObjects(const RoomSettings& settings, const Room& room);
    bool fits(const Rect& box, Use worst) const;
    std::optional<Rect> take(Point wanted, Size size, Use worst);

    Grid<Use> uses_;
    /// The worst use that an object may have to put up with.
    Use lastResort_;
    /// By the type that they stand for.
    std::map<std::string_view, Point> ownPlaces_;
    std::map<std::tuple<int, int, Use>, NearestPlace> places_;
};

} // namespace mortar
