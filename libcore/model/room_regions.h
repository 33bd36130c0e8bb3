#pragma once

#include "libcore/model/doors.h"

namespace mortar {

/// One room's safe tiles, divided into regions: the connected components of a player who steps to the four
/// sides. The tiles of each locked door are a region of their own, and so is the tile of stairs, which
/// counts as locked here. Tiles are counted from the room's top
/// left.
class RoomRegions {
public:
    struct Region {
        /// Its tiles that are no door's.
        int floor = 0;
        /// The doors that open into it.
        int doors = 0;
        bool isLocked = false;
    };

    /// A step from a tile to one side.
    struct Border {
        Point tile;
        Side side = Side::Top;

        Point beyond() const { return tile + stepTowards(side); }
    };

    /// The doorways must be those of `LockedEnds::Both`.
    RoomRegions(const TileMap& tiles, const TileKinds& kinds, const Doorways& doorways);

    /// `none` where a player cannot stand.
    int at(Point tile) const { return regionAt_.valueOr(tile, none); }
    const std::vector<Region>& all() const { return regions_; }
    /// The room proper, which must be entered, and where Mortar puts its objects: the largest region that all
    /// of its doors open into or, failing that, any of them. `none` if there is no such region.
    int main() const { return main_; }
    int doors() const { return doors_; }
    /// The steps that leave the room, other than through a door.
    const std::vector<Border>& gaps() const { return gaps_; }
    /// The steps from a locked door's tiles into the room's other regions.
    const std::vector<Border>& lockBorders() const { return lockBorders_; }

private:
    void addRegion(Point first, const TileMap& tiles, const TileKinds& kinds, const Doorways& doorways,
                   const Grid<std::int16_t>& lockAt);
    void countDoors(const Doorways& doorways);
    void chooseMain();

    Grid<int> regionAt_;
    std::vector<Region> regions_;
    int main_ = none;
    int doors_;
    std::vector<Border> gaps_;
    std::vector<Border> lockBorders_;
};

} // namespace mortar
