#pragma once

#include "libcore/model/room_maker.h"
#include "libcore/model/room_regions.h"
#include "libcore/verify/locks/lock_graph.h"

#include <memory>

namespace mortar {

/// A layout as its tiles join it: the regions of all rooms, and the crossings between them. Regions are
/// numbered through the layout, and tiles are those of the map.
class RegionGraph {
public:
    using Rooms = std::vector<std::shared_ptr<const RoomRegions>>;

    /// Where a player steps from a region into one of another room.
    struct Crossing {
        int from = none;
        int to = none;
        /// `none` for a gap that is no door.
        int door = none;
        /// From a tile in `from` to the one in `to`.
        Point step;
        /// The box round its tiles in `from`.
        Rect tiles;
    };

    /// With the regions of each of the layout's rooms. Without any, the tiles are not looked at: each room is
    /// then one region, and each door one crossing.
    RegionGraph(const Layout& layout, Rooms rooms);

    bool isOfTiles() const { return !rooms_.empty(); }
    /// Above the number of every region.
    int size() const { return sizeOf(roomOf_); }
    /// `none` where a player cannot stand. A locked door's tiles count with the region that they open into.
    int at(int room, Point tile) const;
    int at(const MapObject& object) const { return at(object.room, object.box.origin()); }
    int roomOf(int region) const { return roomOf_[region]; }
    /// Only for a graph of tiles.
    const RoomRegions& regionsIn(int room) const { return *rooms_[room]; }
    /// As `RoomRegions::main`.
    int mainOf(int room) const { return isOfTiles() ? numberOf(room, rooms_[room]->main()) : room; }

    /// Those of doors come first, in the order of the layout's doors, and run the way that these do.
    const std::vector<Crossing>& crossings() const { return crossings_; }
    /// From a locked door's tiles to each further region that lies beside them. No walk takes these, but a
    /// player with the key could.
    const std::vector<Crossing>& sideExits() const { return sideExits_; }

private:
    int numberOf(int room, int region) const {
        return region == none ? none : mergedInto_[firstOf_[room] + region];
    }
    bool isLocked(int region) const;
    void addDoor(const Layout& layout, int index);
    void addGaps();
    void attachLocks(const Layout& layout);
    /// Of the crossings that touch the region, those that become side exits get `none` as their `from`.
    void attachLock(int region, int door, std::span<Crossing* const> touching);

    Rooms rooms_;
    /// By room.
    std::vector<Point> origins_;
    std::vector<int> firstOf_;
    /// By region.
    std::vector<int> roomOf_;
    std::vector<int> mergedInto_;
    std::vector<Crossing> crossings_;
    std::vector<Crossing> sideExits_;
};

/// The lock graph whose rooms are the regions, and whose doors are the crossings. Nothing unless the player
/// stands in a region.
std::optional<LockGraph> lockGraphOf(const Layout& layout, const RegionGraph& graph,
                                     std::span<const MapObject> objects);

} // namespace mortar
