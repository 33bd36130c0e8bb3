#pragma once

#include "libcore/layout/backtrack/bounds_limit.h"
#include "libcore/layout/backtrack/sockets/box_index.h"
#include "libcore/layout/backtrack/sockets/moves.h"
#include "libcore/layout/backtrack/sockets/weighted_sampler.h"
#include "libcore/layout/planner.h"

namespace mortar {

/// One opening of a piece on the board: a socket, or a place for stairs.
struct SocketRef {
    int piece = none;
    int socket = none;
};

/// A template that has been given a place. A set of its sockets is a bit mask, by their positions in the
/// template.
struct Piece {
    /// Null while this entry of the board is unused.
    const RoomTemplate* shape = nullptr;
    Point origin;
    int floor = 0;
    int spec = none;
    /// The chain that placed it; for a cap, that of the piece that it closes.
    int chain = none;
    /// The socket that it was placed against.
    SocketRef anchor;

    /// The link of the door to its anchor (none for a cap), and whether that door carries the link's `Gate`.
    LinkStep step;
    bool isGate = false;

    // The openings that have or await a door, and the sockets that have a cap; and how many doors have no
    // socket yet.
    std::uint64_t used = 0;
    std::uint32_t capped = 0;
    int doorsToCome = 0;
    /// What the used sockets are for, if the template has a choice of doors.
    DoorRoles roles;
    /// A linked list of its caps.
    int firstCap = none;
    int nextCap = none;

    bool isCap() const { return anchor.piece != none && step.link == none; }
    Rect box() const { return Rect::at(origin, shape->size()); }
    std::uint32_t usedSockets() const { return static_cast<std::uint32_t>(used); }
    bool isUnassigned(int socket) const { return ((used | capped) >> socket & 1U) == 0; }

    bool takesPartOf(const Rect& area) const {
        bool takes = false;
        for (const Rect& part : shape->footprint)
            takes = takes || part.overlaps(area.moved(-origin));
        return takes;
    }

    Point cellOf(int socket) const { return origin + shape->cellOf(socket); }
    /// The first cell of a socket that would mate this one.
    Point cellBeyond(int socket) const { return origin + shape->cellBeyond(socket); }

    Socket socketAt(int socket) const {
        Socket placed = shape->socketAt(socket);
        placed.cell = cellOf(socket);
        return placed;
    }
};

/// Why a piece cannot be placed, and the piece that is to blame.
struct Rejection {
    int piece = none;
    Obstacle obstacle = Obstacle::Overlap;
};

/// The pieces that are placed. It keeps two invariants, so that dead ends show early. Each piece has a clear
/// socket for each door that it still needs. And if unused sockets are capped, all of a piece's other sockets
/// have their caps from the moment that it is placed, since a cap needs its space as much as a room does.
class SocketBoard {
public:
    SocketBoard(const LayoutProblem& problem, const TemplateSet& templates, Moves& moves,
                std::span<const Room> kept);

    void clear();
    const Piece& operator[](int piece) const { return pieces_[piece]; }
    /// One more than the highest number of any piece.
    int idLimit() const { return sizeOf(pieces_); }
    /// How many pieces count for one of the problem's quotas.
    int countOf(int quota) const { return counts_[quota]; }
    /// A quota that one more of the shape would exceed, or `none`.
    int quotaAgainst(const RoomTemplate& shape) const;

    /// Returns the new piece's number, or else `none` and the reason. If the fault lies with the piece
    /// itself, its anchor is blamed.
    int place(const Piece& piece, Random& random, Rejection& rejection);
    /// Places a piece without any test, and without caps.
    int add(const Piece& piece);
    /// Removes its caps too.
    void remove(int piece);

    /// The tiles in front of a socket that every template which mates it would take. The socket is clear if
    /// no piece lies there. Stairs need none.
    Rect clearanceOf(SocketRef ref) const;
    bool isClear(SocketRef ref) const;
    bool isEmpty(const Rect& area, int floor) const {
        return !index_.find(area, floor, [](const BoxIndex::Entry& /*entry*/) { return true; });
    }
    /// What a corridor must keep out of: the pieces in an area, and the clearances that they cannot spare.
    void listObstacles(const Rect& area, int floor, std::vector<BoxIndex::Entry>& obstacles) const;
    /// For a room that was placed before the corridor that leads to it.
    void reanchor(int piece, SocketRef anchor, bool isGate) {
        pieces_[piece].anchor = anchor;
        pieces_[piece].isGate = isGate;
    }

    /// Reserves a socket for a door. If it has a cap, that must move to another socket, and it fails if it
    /// cannot.
    bool use(SocketRef ref, const DoorRoles& roles, Random& random);
    void release(SocketRef ref);

    bool hasSpaceFor(const RoomTemplate& shape) const { return bounds_.allows(Rect::of(shape.size()), 0); }

private:
    void measureClearances();
    void makeSpaceForCorridors();

    Rejection findObstacle(const Piece& piece);
    bool isWalledIn(int piece, const Piece* coming) const;
    bool blocks(const Piece& other, SocketRef ref) const;
    bool addCap(int piece, Random& random);
    bool tryToCap(SocketRef ref, Random& random);

    const LayoutProblem& problem_;
    const TemplateSet& templates_;
    const MoveTable& caps_;
    /// By entry port: the cells that every template which is entered by that port covers, counted from its
    /// entry cell.
    std::vector<Rect> clearances_;
    int deepestClearance_ = 1;

    BoxIndex index_;
    BoundsLimit bounds_;
    std::vector<Piece> pieces_;
    std::vector<int> freeIds_;
    std::vector<int> counts_;
    /// Scratch space: the pieces near a new one that still need doors.
    std::vector<int> waiting_;
    WeightedSampler sampler_;
};

} // namespace mortar
