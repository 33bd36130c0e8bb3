#pragma once

#include "libcore/progression/keys.h"

namespace mortar {

/// Rooms and doors as a player meets them: what lies where, and what is locked. Room 0 is the start.
class Maze {
public:
    struct Passage {
        int to = none;
        Key lock = none;
    };

    /// With no rooms yet.
    explicit Maze(Keys keys) : keys_(std::move(keys)) {}
    /// The recipe's rooms and links, without fillers.
    static Maze of(const Recipe& recipe);

    // Keys go by name here, and an empty name is none.
    void addRoom(std::string_view gift);
    void addDoor(int from, int to, std::string_view lock);

    const Keys& keys() const { return keys_; }
    int rooms() const { return static_cast<int>(rooms_.size()); }
    Key giftIn(int room) const { return rooms_[room].gift; }
    /// In the order in which the doors were added.
    const std::vector<Passage>& passagesFrom(int room) const { return rooms_[room].passages; }

private:
    struct Stop {
        Key gift = none;
        std::vector<Passage> passages;
    };

    Keys keys_;
    std::vector<Stop> rooms_;
};

struct Exploration {
    std::vector<bool> reached;
    Inventory inventory;
};

/// Where a player gets who picks up every key but `lost`.
Exploration explore(const Maze& maze, Key lost = none);

} // namespace mortar
