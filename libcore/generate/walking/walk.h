#pragma once

#include "libcore/generate/dungeon.h"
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
        Locked,
        WrongWay,
        Unlocked,
        TookKey,
        HitSpikes,
        Waded,
        ReachedExit
    };

    /// The dungeon must have a player. Starts where that stands or, given a door, just before it, with what
    /// the shortest walk there picks up.
    explicit Walk(Dungeon dungeon, int door = none);

    Event step(Side direction);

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
    /// The door that a move to this tile would begin or go on to pass, as a step into the other room.
    std::optional<Step> doorAhead(Point next) const;
    Event pass(Step step);
    /// Takes the keys that are handed over in the player's room, and one that lies on `tile`. Returns whether
    /// there were any.
    bool takeKeys(Point tile);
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
};

} // namespace mortar
