#include "libcore/model/room_regions.h"

namespace mortar {

namespace {

/// Marks a corner tile that two locked doors share. Neither key alone opens it, so it counts as wall.
constexpr std::int16_t twoLocks = -2;

} // namespace

RoomRegions::RoomRegions(const TileMap& tiles, const TileKinds& kinds, const Doorways& doorways)
    : regionAt_(tiles.size(), none), doors_(sizeOf(doorways)) {
    Grid<std::int16_t> lockAt(tiles.size(), none);
    for (int door = 0; door < doors_; ++door)
        if (doorways[door].isApart())
            forEachPoint(doorways[door].tiles.intersected(tiles.bounds()), [&](Point tile) {
                lockAt[tile] = lockAt[tile] == none ? static_cast<std::int16_t>(door) : twoLocks;
            });
    forEachPoint(tiles.bounds(), [&](Point tile) {
        if (regionAt_[tile] == none && kinds.isSafe(tiles[tile]) && lockAt[tile] != twoLocks)
            addRegion(tile, tiles, kinds, doorways, lockAt);
    });
    countDoors(doorways);
    chooseMain();
}

void RoomRegions::addRegion(Point first, const TileMap& tiles, const TileKinds& kinds,
                            const Doorways& doorways, const Grid<std::int16_t>& lockAt) {
    const int region = regionAt_[first] = sizeOf(regions_);
    Region& made = regions_.emplace_back(Region{.isLocked = lockAt[first] != none});
    for (std::vector front{first}; !front.empty();) {
        const Point tile = front.back();
        front.pop_back();
        made.floor += isDoor(tiles[tile]) ? 0 : 1;
        for (const Side side : allSides) {
            const Point next = tile + stepTowards(side);
            const Tile ground = tiles.valueOr(next, Tile::Empty);
            if (ground == Tile::Empty) {
                if (std::ranges::none_of(doorways, [&](const Doorway& way) {
                        return way.side == side && way.tiles.contains(tile);
                    }))
                    gaps_.push_back({tile, side});
            } else if (lockAt[next] != lockAt[first]) {
                if (made.isLocked && kinds.isSafe(ground) && lockAt[next] != twoLocks)
                    lockBorders_.push_back({tile, side});
            } else if (regionAt_[next] == none && kinds.isSafe(ground)) {
                regionAt_[front.emplace_back(next)] = region;
            }
        }
    }
}

void RoomRegions::countDoors(const Doorways& doorways) {
    std::vector<int> entered;
    for (const Doorway& way : doorways) {
        entered.clear();
        forEachPoint(way.tiles, [&](Point tile) { entered.push_back(at(tile)); });
        for (const Border& border : lockBorders_)
            if (way.isApart() && way.tiles.contains(border.tile))
                entered.push_back(at(border.beyond()));
        std::ranges::sort(entered);
        entered.erase(std::unique(entered.begin(), entered.end()), entered.end());
        for (const int region : entered)
            if (region != none)
                ++regions_[region].doors;
    }
}

void RoomRegions::chooseMain() {
    const auto rankOf = [this](int region) {
        return std::tuple(!regions_[region].isLocked, regions_[region].doors == doors_,
                          regions_[region].floor);
    };
    for (int region = 0; region < std::ssize(regions_); ++region)
        if ((regions_[region].doors > 0 || doors_ == 0) && (main_ == none || rankOf(region) > rankOf(main_)))
            main_ = region;
}

} // namespace mortar
