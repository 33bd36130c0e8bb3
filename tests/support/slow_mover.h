#pragma once

#include "libcore/generate/dungeon.h"

namespace mortar::test {

/// Each is x and y.
using Places = std::set<std::pair<int, int>>;

/// One gait on one map, with a search from each single place and nothing shared with the product's.
class SlowMover {
public:
    SlowMover(Grid<Terrain> tiles, Viewpoint view, Gait gait)
        : tiles_(std::move(tiles)), view_(view), gait_(gait) {}

    bool fits(int x, int y) const;
    bool stands(int x, int y) const;
    /// Where the player can next stand.
    Places endsFrom(int x, int y) const;

private:
    bool touches(int x, int y, std::initializer_list<Terrain> terrains) const;
    Places leapsFrom(int x, int y) const;

    Grid<Terrain> tiles_;
    Viewpoint view_;
    Gait gait_;
};

/// A dungeon's tiles, with the doors solid whose keys are not among these.
Grid<Terrain> terrainOf(const Dungeon& dungeon, const Names& keys);

/// Plays every place with every set of keys. Keys must be kept ones, and doors go both ways.
Safety slowSafetyOf(const Dungeon& dungeon);

} // namespace mortar::test
