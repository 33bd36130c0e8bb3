#pragma once

#include "libcore/generate/dungeon.h"
#include "libcore/model/moves/move_graph.h"
#include "libcore/model/room_index.h"
#include "libcore/verify/locks/lock_graph.h"

namespace mortar {

/// The player on foot in a copy of a dungeon, which changes as keys are taken and locks are opened. A key is
/// taken by stepping on it, unless the game hands it over.
class Walk {
public:
    enum class Event : std::uint8_t {
        Moved,
        Blocked,
        TookStairs,
        Locked,
        WrongWay,
        Unlocked,
        TookKey,
        HitSpikes,
        Waded,
        /// Into a hazard or out of the map. The player is back where the jump began.
        Fell,
        ReachedExit
    };

    /// The dungeon must have a player. Starts where that stands or, given a door, just before it, with what
    /// the shortest walk there picks up.
    explicit Walk(Dungeon dungeon, int door = none);

    /// Seen from the side, a step up where there is nothing to climb is a jump. In the air it does nothing.
    /// Seen from above, a step onto stairs takes them; from the side, a step up or down at them does.
    Event step(Side direction);
    Event jump();
    /// Makes the next beat of a jump or a fall. Steering down ends the rise.
    Event fly(std::optional<Side> steering);
    /// Takes stairs or a declared way that start here, or else changes to the next gait that the player owns.
    Event useAbility();
    bool isInAir() const { return flight_.has_value(); }
    /// Empty for the plain gait.
    Names abilityInUse() const;

    const Dungeon& dungeon() const { return dungeon_; }
    Point position() const { return position_; }
    int steps() const { return steps_; }
    int spikes() const { return spikes_; }
    /// Those in hand.
    Names keys() const { return lockGraph_.keysOf(player_); }
    /// The keys of the latest `Locked`, `Unlocked` or `TookKey`.
    const Names& latestKeys() const { return latestKeys_; }
    /// Whether the exit can no longer be reached.
    bool isStuck() const { return isStuck_; }

private:
    struct Flight {
        bool isRising = false;
        int beat = 0;
        int sideways = 0;
    };

    const Gait& gait() const { return moves_->moverOf(gait_).gait(); }
    Rect body() const;
    /// With the doors closed that the player cannot open. `lock` gets one that is in the way.
    Stance stanceAt(Point place, int gait, int* lock = nullptr) const;
    Event move(Side direction);
    Event leap(Side direction);
    Event tryStep(Side direction);
    void landIfStanding();
    void putAt(Point place);
    /// Goes to a place, unless a door bars the way, and takes what lies there.
    Event enter(Point next);
    /// Nothing if the player stands on none.
    std::optional<Event> takeStairs();
    Event walkTowards(Side direction);
    /// The door that a move to this tile would begin or go on to pass, as a step into the other room.
    std::optional<Step> doorAhead(Point next) const;
    Event pass(Step step);
    /// Takes the keys that are handed over in the player's room, and those that lie on these tiles. Returns
    /// whether there were any.
    bool takeKeys(const Rect& tiles);
    void goToDoor(const Door& start);
    void moveTo(Point tile);

    Dungeon dungeon_;
    Point position_;
    int steps_ = 0;
    int spikes_ = 0;
    RoomIndex rooms_;
    /// Each key lies in a side room of its own.
    LockGraph lockGraph_;
    Player player_;
    Names latestKeys_;
    bool isStuck_ = false;
    /// Null unless the recipe has its moves searched.
    std::shared_ptr<const MoveGraph> moves_;
    /// By ledge, for a player who has every key.
    std::vector<bool> mayReachExit_;
    int gait_ = 0;
    std::optional<Flight> flight_;
    Point takeOff_;
};

} // namespace mortar
