#pragma once

#include "libcore/generate/dungeon.h"
#include "libcore/progression/keys.h"

#include <set>

namespace mortar {

/// The player on foot in a copy of a dungeon, which changes as keys are taken and locks are opened.
class Walk {
public:
    enum class Event : std::uint8_t {
        Moved,
        Blocked,
        Locked,
        Unlocked,
        TookKey,
        HitSpikes,
        Waded,
        ReachedExit
    };

    /// Starts where the player stands or, given a door, just before it.
    explicit Walk(Dungeon dungeon, int door = none);

    Event step(Side direction);

    const Dungeon& dungeon() const { return dungeon_; }
    Point position() const { return position_; }
    int steps() const { return steps_; }
    int spikes() const { return spikes_; }
    /// The names of all that were picked up.
    const std::set<std::string>& keys() const { return taken_; }
    /// The key of the latest `Locked`, `Unlocked` or `TookKey`.
    const std::string& latestKey() const { return latestKey_; }

private:
    bool unlock(Point tile);
    void moveTo(Point tile);

    Dungeon dungeon_;
    Point position_;
    int steps_ = 0;
    int spikes_ = 0;
    Keys keys_;
    Inventory inventory_;
    std::set<std::string> taken_;
    std::string latestKey_;
};

} // namespace mortar
