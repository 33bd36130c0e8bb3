#pragma once

#include "libcore/progression/budget.h"
#include "libcore/progression/maze.h"

namespace mortar {

/// The rooms between which a player can go to and fro without changing anything. They count as one place.
struct Home {
    std::vector<bool> holds;
    /// The first of them.
    int first = 0;
    /// The steps from there that change something, or leave it for good; the nearest first.
    Steps moves;
};

/// All that a player could still get to if keys were never used up.
struct Prospect {
    /// In the order in which they were found, and for each room of the maze its place here, or `none`.
    std::vector<int> rooms;
    std::vector<int> placeOf;
    /// Each door that could be passed, once.
    Steps doors;
    /// By key: those in hand, and those in the rooms.
    std::vector<int> keys;

    bool has(int room) const { return room != none && placeOf[room] != none; }
};

/// Looks round a maze from where a player stands. It keeps references to both arguments.
class Scout {
public:
    Scout(const Maze& maze, Budget& budget);

    const Maze& maze() const { return maze_; }
    Budget& budget() const { return budget_; }

    Home homeOf(const Player& player) const;
    /// Without passing the door `avoided`, or going on from the exit.
    Prospect prospectOf(const Player& player, int avoided = none) const;
    /// The shortest way to a room that changes nothing; nothing if there is none.
    std::optional<Steps> quietWay(const Player& player, int room) const;
    /// The same for two players just if they have the same future.
    std::string fingerprint(const Player& player, const Home& home, const Prospect& prospect) const;

    /// Whatever their locks and ways.
    int doorsToExit(int room) const { return doorsToExit_[room]; }
    /// As `findPointsOfNoReturn`.
    bool isPointOfNoReturn(int door) const { return pointsOfNoReturn_[door]; }

private:
    bool isQuiet(const Player& player, Step step) const;
    /// The rooms that quiet steps lead to, in order. `wayIn` gets the last step to each.
    std::vector<int> spread(const Player& player, Steps& wayIn) const;

    const Maze& maze_;
    Budget& budget_;
    std::vector<int> doorsToExit_;
    std::vector<bool> pointsOfNoReturn_;
};

/// The rooms of branches that end blindly and hold no key. With `onlyPlain`, those that cost nothing to enter
/// or leave.
std::vector<bool> barrenRooms(const Maze& maze, bool onlyPlain = false);

} // namespace mortar
