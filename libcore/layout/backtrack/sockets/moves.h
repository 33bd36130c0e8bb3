#pragma once

#include "libcore/layout/backtrack/direction.h"
#include "libcore/model/layout_problem.h"
#include "libcore/model/room_template.h"

namespace mortar {

/// The end of an unfinished chain: the next piece must have a socket of this port, whose first cell lies
/// here.
struct Cursor {
    Point cell;
    Port port = none;

    bool operator==(const Cursor&) const = default;
};

/// One way to add a template to a chain: by which socket it is entered, and by which it is left.
struct Move {
    const RoomTemplate* shape = nullptr;
    /// Two of its openings. It has no exit if it ends the chain.
    int entry = none;
    int exit = none;
    /// Its top left and the next cursor, both counted from the cursor.
    Point origin;
    Cursor next;
    /// The chance of it among the moves of its port, such that each prefab comes by its weight.
    float chance = 0;
    /// The direction in which it takes the chain, shorter than 1.
    Direction direction;
    /// The sockets that it leaves free on the chain's left and right.
    int spareLeft = 0;
    int spareRight = 0;

    std::uint64_t openings() const { return 1ULL << entry | (exit == none ? 0 : 1ULL << exit); }
    int doorsInWalls() const { return (isStairs(entry) ? 0 : 1) + (exit == none || isStairs(exit) ? 0 : 1); }
};

/// The moves of one pool.
struct MoveTable {
    /// By the port that they are entered by.
    std::vector<std::vector<Move>> byPort;
    /// Their next cursors, each once.
    std::vector<std::vector<Cursor>> outcomes;
    /// How far a move takes the chain, on average.
    float stride = 0;
};

/// The move tables of all pools, each worked out when it is first needed.
class Moves {
public:
    explicit Moves(const TemplateSet& templates) : templates_(templates) {}

    /// `through` has the moves that are left by another socket, and `into` those that end a chain.
    const MoveTable& through(int pool) { return tableOf(pool, true); }
    const MoveTable& into(int pool) { return tableOf(pool, false); }

private:
    const MoveTable& tableOf(int pool, bool leadsOn);

    const TemplateSet& templates_;
    std::map<std::pair<int, bool>, MoveTable> tables_;
};

/// One bit for each of the sockets that are passed on going clockwise round a shape, from one to another.
std::uint32_t socketsBetween(const RoomTemplate& shape, int from, int to);

} // namespace mortar
