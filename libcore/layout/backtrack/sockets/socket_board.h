#pragma once

#include "libcore/layout/backtrack/bounds_limit.h"
#include "libcore/layout/backtrack/sockets/box_index.h"
#include "libcore/layout/backtrack/sockets/moves.h"
#include "libcore/layout/backtrack/sockets/weighted_sampler.h"
#include "libcore/layout/planner.h"

namespace mortar {

/// One socket of a piece that stands.
struct SocketRef {
    int piece = none;
    int socket = none;
};

/// A prefab that stands. Sockets are bits, by their places in the shape.
struct Piece {
    /// Null while this place is free.
    const RoomTemplate* shape = nullptr;
    Point origin;
    int spec = none;
    /// The run that laid it; for a cap, that of the piece that it closes.
    int chain = none;
    /// What it was placed against, and its own socket there.
    SocketRef anchor;
    int entry = none;
    /// For the door to its anchor; no link for a cap.
    LinkStep step;
    bool isGate = false;

    std::uint32_t used = 0;
    std::uint32_t capped = 0;
    int doorsToCome = 0;
    /// Its caps are a list through these.
    int firstCap = none;
    int nextCap = none;

    bool isCap() const { return anchor.piece != none && step.link == none; }
    Rect box() const { return Rect::at(origin, shape->size()); }
    bool isFree(int socket) const { return ((used | capped) >> socket & 1U) == 0; }

    bool takesPartOf(const Rect& area) const {
        bool takes = false;
        for (const Rect& part : shape->footprint)
            takes = takes || part.overlaps(area.moved(-origin));
        return takes;
    }

    Point cellOf(int socket) const { return origin + shape->sockets[socket].cell; }
    /// The first cell of a socket that would mate this one.
    Point cellBeyond(int socket) const { return cellOf(socket) + stepTowards(shape->sockets[socket].side); }

    Socket socketAt(int socket) const {
        Socket placed = shape->sockets[socket];
        placed.cell = cellOf(socket);
        return placed;
    }
};

/// Why a piece cannot stand; no piece if it can.
struct Rejection {
    int piece = none;
    Obstacle obstacle = Obstacle::Overlap;
};

/// The prefabs that stand. Each keeps as many sockets clear as it has doors to come and, if unused ones are
/// capped, has caps on all others from the start: a cap needs its space as much as a room does.
class SocketBoard {
public:
    SocketBoard(const LayoutProblem& problem, const TemplateSet& templates, Moves& moves,
                std::span<const Room> kept);

    void clear();
    const Piece& operator[](int piece) const { return pieces_[piece]; }
    /// Above the number of every piece.
    int places() const { return static_cast<int>(pieces_.size()); }
    /// How many pieces count for one of the recipe's quotas.
    int countOf(int quota) const { return counts_[quota]; }
    /// A quota that one more of the shape would exceed, or `none`.
    int quotaAgainst(const RoomTemplate& shape) const;

    /// Gives the new piece's number, or `none` and why not. A refusal for its own sake names its anchor.
    int place(const Piece& piece, Random& random, Rejection& rejection);
    /// Whatever is in its way, and without caps.
    int add(const Piece& piece);
    /// With its caps.
    void remove(int piece);

    /// The least that anything which mates the socket takes.
    Rect clearanceOf(SocketRef ref) const;
    bool isClear(SocketRef ref) const;
    bool isEmpty(const Rect& area) const {
        return !index_.find(area, [](const BoxIndex::Entry& /*entry*/) { return true; });
    }
    /// Takes a socket for a door. If it has a cap, another socket must find space for one.
    bool use(SocketRef ref, Random& random);
    void release(SocketRef ref);

    bool hasSpaceFor(const RoomTemplate& shape) const { return bounds_.allows(Rect::of(shape.size())); }

private:
    void measureClearances();

    Rejection findObstacle(const Piece& piece);
    bool isWalledIn(int piece, const Piece* coming) const;
    bool blocks(const Piece& other, SocketRef ref) const;
    bool addCap(int piece, Random& random);
    bool tryToCap(SocketRef ref, Random& random);

    const LayoutProblem& problem_;
    const TemplateSet& templates_;
    const MoveTable& caps_;
    /// By the port of the mate, and counted from its socket.
    std::vector<Rect> clearances_;
    int deepestClearance_ = 1;

    BoxIndex index_;
    BoundsLimit bounds_;
    std::vector<Piece> pieces_;
    std::vector<int> freePlaces_;
    std::vector<int> counts_;
    std::vector<int> waiting_;
    WeightedSampler sampler_;
};

} // namespace mortar
