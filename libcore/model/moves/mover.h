#pragma once

#include "libcore/model/moves/move_map.h"

namespace mortar {

/// A player at one moment of a move.
struct Pose {
    enum class Motion : std::uint8_t {
        Standing,
        Rising,
        Falling,
        /// Falling on from where a closed door would have stopped the fall.
        Dropping,
        /// In a jump seen from above.
        Leaping
    };

    int cell = MoveMap::outside;
    Motion motion = Motion::Standing;
    /// In a leap, the places that it has passed over.
    std::uint8_t beat = 0;
    /// The steps sideways that this beat still allows. In a leap, its `Side`.
    std::uint8_t sideways = 0;
};

/// A door that must be open for a move: one with a lock, or a shortcut.
struct DoorUse {
    int door = none;
    /// Whether the move takes a shortcut from its far side.
    bool isBackward = false;

    auto operator<=>(const DoorUse&) const = default;
};

/// The rules of moving, for one gait on one map: which pose can follow which. It keeps a reference to the
/// map.
class Mover {
public:
    /// A stance with all doors open, and what closed doors change of it.
    struct Footing : Stance {
        /// The locked door that the body touches.
        int lock = none;
        /// The locked door on which a player stands who would otherwise fall.
        int hatch = none;

        bool holdsPlayer() const { return stands || hatch != none; }
    };

    Mover(const MoveMap& map, Viewpoint view, const Gait& gait);

    const Gait& gait() const { return gait_; }
    const Footing& footingAt(int cell) const { return footings_[cell]; }
    /// Whether a move can end here, outside a locked doorway.
    bool canRest(int cell) const { return footings_[cell].lock == none && footings_[cell].holdsPlayer(); }

    /// Calls `visit` with each pose that can follow, and the door that must be open for it, if any.
    template <typename Visit>
    void forEachAfter(Pose pose, Visit visit) const {
        using Motion = Pose::Motion;
        const Footing& here = footings_[pose.cell];
        const auto stay = [&](Motion motion, int beat = 0, int sideways = 0, int door = none) {
            visit(poseOf(pose.cell, motion, beat, sideways), DoorUse{door});
        };
        const auto go = [&](Side side, Motion motion, int beat = 0, int sideways = 0) {
            const int next = map_.beside(pose.cell, side);
            if (DoorUse use; (motion == Motion::Leaping ? footings_[next].isClear : footings_[next].fits) &&
                             mayPass(pose.cell, next, use))
                visit(poseOf(next, motion, beat, sideways), use);
        };
        const auto steer = [&](Motion motion) {
            if (pose.sideways == 0)
                return;
            go(Side::Left, motion, pose.beat, pose.sideways - 1);
            go(Side::Right, motion, pose.beat, pose.sideways - 1);
        };
        switch (pose.motion) {
        case Motion::Standing:
            for (const Side side : allSides)
                if (view_ == Viewpoint::Top)
                    go(side, Motion::Leaping, 0, static_cast<int>(side));
                else if (side != Side::Top || here.climbs)
                    go(side, Motion::Falling);
            if (view_ == Viewpoint::Side && gait_.jumpHeight > 0)
                go(Side::Top, Motion::Rising, 1, sidewaysOn_[1]);
            break;
        case Motion::Leaping:
            if (here.fits)
                stay(Motion::Standing);
            else if (pose.beat < gait_.jumpLength)
                go(static_cast<Side>(pose.sideways), Motion::Leaping, pose.beat + 1, pose.sideways);
            break;
        case Motion::Rising:
            if (here.holdsPlayer())
                stay(Motion::Standing);
            steer(Motion::Rising);
            if (pose.beat < gait_.jumpHeight)
                go(Side::Top, Motion::Rising, pose.beat + 1, sidewaysOn_[pose.beat + 1]);
            stay(Motion::Falling, pose.beat, pose.sideways + 1);
            break;
        case Motion::Falling:
            if (here.hatch != none)
                stay(Motion::Dropping, pose.beat, pose.sideways, here.hatch);
            if (here.holdsPlayer()) {
                stay(Motion::Standing);
                break;
            }
            [[fallthrough]];
        case Motion::Dropping:
            steer(Motion::Falling);
            go(Side::Bottom, Motion::Falling, gait_.beatAfter(pose.beat),
               sidewaysOn_[gait_.beatAfter(pose.beat)]);
        }
    }

private:
    static Pose poseOf(int cell, Pose::Motion motion, int beat, int sideways) {
        return {cell, motion, static_cast<std::uint8_t>(beat), static_cast<std::uint8_t>(sideways)};
    }

    /// Whether no one-way door forbids a step. `use` gets the door that must be open for it.
    bool mayPass(int from, int to, DoorUse& use) const {
        use.door = footings_[to].lock;
        const int door = map_[to].door;
        if (door == none || map_[from].door != door || map_[from].room == map_[to].room)
            return true;
        const MoveMap::Passage& passage = map_.doors()[door];
        const bool isBackward = map_[to].room == passage.from;
        if (passage.way == Way::Shortcut)
            use = {door, isBackward};
        return !isBackward || passage.way != Way::Forward;
    }

    const MoveMap& map_;
    Viewpoint view_;
    Gait gait_;
    /// By beat, and by cell.
    std::vector<int> sidewaysOn_{0};
    std::vector<Footing> footings_;
};

} // namespace mortar
