#pragma once

#include "libcore/verify/locks/budget.h"
#include "libcore/verify/locks/lock_graph.h"

namespace mortar {

/// The rooms between which a player can go to and fro by neutral steps, which change nothing but the room.
struct FreeRegion {
    /// For each room of the graph, whether it is in the region.
    std::vector<bool> contains;
    /// The lowest of their numbers, which stands for the region.
    int lowestRoom = 0;
    /// The moves: those steps from the region that take a useful key, open a door for good, leave the region
    /// through a one-way door, or enter the exit. The nearest to the player comes first.
    Steps moves;
};

/// All that a player could still get to if keys were never used up, and if a key that lies behind a one-way
/// door could be brought back. It may hold more than can really be reached, but never less.
struct ReachableSet {
    /// The rooms in the order in which they were found; and for each room of the graph its position in that
    /// list, or `none`.
    std::vector<int> rooms;
    std::vector<int> placeOf;
    /// Each door that could be passed, once.
    Steps doors;
    /// For each key, the copies in hand plus those in the rooms.
    std::vector<int> keys;

    bool has(int room) const { return room != none && placeOf[room] != none; }
};

/// The queries on states that the searches share. It keeps references to both arguments.
class StateSpace {
public:
    StateSpace(const LockGraph& graph, Budget& budget);

    const LockGraph& graph() const { return graph_; }
    Budget& budget() const { return budget_; }

    FreeRegion freeRegionOf(const Player& player) const;
    /// The player does not pass the door `avoided`, and does not go on from the exit.
    ReachableSet reachableFrom(const Player& player, int avoided = none) const;
    /// The shortest path of neutral steps to a room; nothing if there is none.
    std::optional<Steps> neutralPath(const Player& player, int room) const;
    /// If two states have the same fingerprint, the same moves lead on from both.
    std::string fingerprint(const Player& player, const FreeRegion& region,
                            const ReachableSet& reachable) const;

    /// The distance in doors, ignoring locks and directions; `INT_MAX` if no doors lead there.
    int distanceToExit(int room) const { return distanceToExit_[room]; }
    /// As `findRiskyOneWayDoors`.
    bool isRiskyOneWay(int door) const { return riskyOneWayDoors_[door]; }

private:
    bool isNeutral(const Player& player, Step step) const;
    /// The rooms that neutral steps lead to, the nearest first. `wayIn` gets the last step to each.
    std::vector<int> neutralSearch(const Player& player, Steps& wayIn) const;

    const LockGraph& graph_;
    Budget& budget_;
    std::vector<int> distanceToExit_;
    std::vector<bool> riskyOneWayDoors_;
};

/// For each room, whether it lies in a dead-end branch that holds no key, start or exit. With `onlyPlain`,
/// the branch must also have no one-way door and no lock that spends a key.
std::vector<bool> keylessDeadEnds(const LockGraph& graph, bool onlyPlain = false);

} // namespace mortar
