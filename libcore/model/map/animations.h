#pragma once

#include "libcore/model/map/map.h"

#include <set>

namespace mortar {

/// When the tiles of one picture change. Times are in milliseconds from the start of all animations.
class AnimationClock {
public:
    void add(const RoomKit& kit, Sprite tile);
    void add(const RoomKit& kit, const DrawnRoom& room);
    /// All that lies in an area of the map's cells.
    void add(const Map& map, const Rect& area, int tileset = 0);

    bool isStill() const { return timings_.empty(); }
    /// The first time after this one at which a tile shows another frame. It is never reached if all are
    /// still.
    std::int64_t nextChangeAfter(std::int64_t time) const;
    /// After which all start again together, or `longest` if that is sooner.
    std::int64_t period(std::int64_t longest) const;

private:
    /// For each animation, when each of its frames ends.
    std::set<std::vector<std::int64_t>> timings_;
    std::set<Sprite> seen_;
};

} // namespace mortar
