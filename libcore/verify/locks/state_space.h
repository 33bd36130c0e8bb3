#pragma once

#include "libcore/verify/locks/budget.h"
#include "libcore/verify/locks/lock_graph.h"

namespace mortar {

/// The rooms between which a player can go to and fro without changing anything. They count as one place.
struct FreeRegion {
    std::vector<bool> holds;
    /// The first of them.
    int first = 0;
    /// The steps from there that change something, or leave it for good; the nearest first.
    Steps moves;
};

/// All that a player could still get to if keys were never used up.
struct ReachableSet {
    /// In the order in which they were found, and for each room of the lock graph its place here, or `none`.
    std::vector<int> rooms;
    std::vector<int> placeOf;
    /// Each door that could be passed, once.
    Steps doors;
    /// By key: those in hand, and those in the rooms.
    std::vector<int> keys;

    bool has(int room) const { return room != none && placeOf[room] != none; }
};

/// Looks round a lock graph from where a player stands. It keeps references to both arguments.
class StateSpace {
public:
    StateSpace(const LockGraph& graph, Budget& budget);

    const LockGraph& graph() const { return graph_; }
    Budget& budget() const { return budget_; }

    FreeRegion freeRegionOf(const Player& player) const;
    /// Without passing the door `avoided`, or going on from the exit.
    ReachableSet reachableFrom(const Player& player, int avoided = none) const;
    /// The shortest way to a room that changes nothing; nothing if there is none.
    std::optional<Steps> neutralPath(const Player& player, int room) const;
    /// The same for two players just if they have the same future.
    std::string fingerprint(const Player& player, const FreeRegion& region,
                            const ReachableSet& reachable) const;

    /// Whatever their locks and ways.
    int doorsToExit(int room) const { return doorsToExit_[room]; }
    /// As `findPointsOfNoReturn`.
    bool isPointOfNoReturn(int door) const { return pointsOfNoReturn_[door]; }

private:
    bool isNeutral(const Player& player, Step step) const;
    /// The rooms that quiet steps lead to, in order. `wayIn` gets the last step to each.
    std::vector<int> spread(const Player& player, Steps& wayIn) const;

    const LockGraph& graph_;
    Budget& budget_;
    std::vector<int> doorsToExit_;
    std::vector<bool> pointsOfNoReturn_;
};

/// The rooms of branches that end blindly and hold no key. With `onlyPlain`, those that cost nothing to enter
/// or leave.
std::vector<bool> keylessDeadEnds(const LockGraph& graph, bool onlyPlain = false);

} // namespace mortar
