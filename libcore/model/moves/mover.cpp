#include "libcore/model/moves/mover.h"

namespace mortar {

Mover::Mover(const MoveMap& map, Viewpoint view, const Gait& gait)
    : map_(map), view_(view), gait_(gait), footings_(map.size(), Footing{{false, false}}) {
    for (int beat = 1; beat <= std::max(1, 2 * gait.jumpHeight); ++beat)
        sidewaysOn_.push_back(gait.sidewaysOn(beat));
    for (int cell = MoveMap::firstOpen; cell < map.size(); ++cell) {
        const Point place = map[cell].at;
        int lock = none;
        int hatch = none;
        bool touchesTwoLocks = false;
        const Stance stance = stanceAt(place, view, gait, [&](Point tile) {
            const MoveMap::Cell& other = map[map.cellAt(tile)];
            if (other.door != none && map.doors()[other.door].isLocked) {
                touchesTwoLocks =
                    touchesTwoLocks || (tile.y <= place.y && lock != none && lock != other.door);
                (tile.y <= place.y ? lock : hatch) = other.door;
            }
            return other.terrain;
        });
        // Neither key alone opens such a place, so it counts as wall.
        if (!touchesTwoLocks)
            footings_[cell] = {stance, lock, stance.stands || hatch == lock ? none : hatch};
    }
}

} // namespace mortar
