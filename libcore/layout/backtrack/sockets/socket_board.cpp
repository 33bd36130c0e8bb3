#include "libcore/layout/backtrack/sockets/socket_board.h"

#include <bit>

namespace mortar {
namespace {

int usualSideOf(const PrefabShapes& shapes) {
    std::size_t sides = 0;
    for (const PrefabShape& shape : shapes.all)
        sides += shape.shape.size().width + shape.shape.size().height;
    return static_cast<int>(sides / (2 * shapes.all.size() + 1));
}

} // namespace

PieceBoard::PieceBoard(const Recipe& recipe, const PrefabShapes& shapes, Moves& moves,
                       std::span<const Room> standing)
    : recipe_(recipe), shapes_(shapes), caps_(moves.into(shapes.capPool)), porches_(shapes.ports()),
      index_(usualSideOf(shapes)), extent_(recipe.box, standing), counts_(recipe.quotas.size()) {
    measurePorches();
}

void PieceBoard::measurePorches() {
    for (int pool = 0; pool < std::ssize(shapes_.pools); ++pool) {
        for (const int index : pool == shapes_.capPool ? ShapeList() : shapes_.pools[pool]) {
            const PrefabShape& shape = shapes_.all[index];
            for (int socket = 0; socket < shape.sockets(); ++socket) {
                const Point cell = shape.shape.sockets()[socket].cell;
                const std::vector<Rect>& parts = shape.shape.footprint();
                const Rect part = std::find_if(parts.begin(), parts.end(), [cell](const Rect& box) {
                                      return box.contains(cell);
                                  })->moved(-cell);
                Rect& porch = porches_[shape.ports[socket]];
                porch = porch.empty() ? part : porch.intersected(part);
            }
        }
    }
    for (const Rect& porch : porches_)
        deepestPorch_ = std::max({deepestPorch_, porch.width, porch.height});
}

void PieceBoard::clear() {
    for (int piece = 0; piece < places(); ++piece)
        if (pieces_[piece].shape != nullptr && !pieces_[piece].isCap())
            remove(piece);
    pieces_.clear();
    freePlaces_.clear();
}

int PieceBoard::quotaAgainst(const PrefabShape& shape) const {
    for (const int quota : shape.quotas)
        if (recipe_.quotas[quota].limits.isTooHigh(counts_[quota] + 1))
            return quota;
    return none;
}

int PieceBoard::add(const Piece& piece) {
    if (freePlaces_.empty()) {
        freePlaces_.push_back(places());
        pieces_.emplace_back();
    }
    const int id = freePlaces_.back();
    freePlaces_.pop_back();
    pieces_[id] = piece;
    extent_.count(piece.box(), 1);
    for (const Rect& part : piece.shape->shape.footprint())
        index_.add(part.moved(piece.origin), id);
    for (const int quota : piece.shape->quotas)
        ++counts_[quota];
    return id;
}

void PieceBoard::remove(int piece) {
    Piece& gone = pieces_[piece];
    for (int cap = gone.firstCap; cap != none; cap = pieces_[cap].nextCap)
        remove(cap);
    for (const Rect& part : gone.shape->shape.footprint())
        index_.remove(part.moved(gone.origin), piece);
    for (const int quota : gone.shape->quotas)
        --counts_[quota];
    extent_.count(gone.box(), -1);
    gone.shape = nullptr;
    freePlaces_.push_back(piece);
}

Refusal PieceBoard::findObstacle(const Piece& piece) {
    int blocker = none;
    waiting_.clear();
    const auto overlaps = [&](const BoxIndex::Entry& entry) {
        if (piece.takesPartOf(entry.box))
            blocker = entry.owner;
        else if (pieces_[entry.owner].doorsToCome > 0 && (waiting_.empty() || waiting_.back() != entry.owner))
            waiting_.push_back(entry.owner);
        return blocker != none;
    };
    if (index_.find(piece.box().grown(deepestPorch_), overlaps))
        return {blocker};
    if (piece.anchor.piece != none && !extent_.allows(piece.box()))
        return {piece.anchor.piece, Obstacle::Outside};
    for (const int other : waiting_)
        if (isWalledIn(other, &piece))
            return {other, Obstacle::WallsIn};
    return {};
}

int PieceBoard::place(const Piece& piece, Random& random, Refusal& refusal) {
    if (refusal = findObstacle(piece); refusal.piece != none)
        return none;
    const int id = add(piece);
    bool fits = !isWalledIn(id, nullptr);
    refusal = {piece.anchor.piece, fits ? Obstacle::NoCap : Obstacle::NoWayOn};
    if (recipe_.unusedSockets == UnusedSockets::Cap)
        for (int caps = piece.shape->sockets() - std::popcount(piece.used) - piece.doorsToCome;
             caps > 0 && fits; --caps)
            fits = addCap(id, random);
    if (!fits)
        remove(id);
    return fits ? id : none;
}

Rect PieceBoard::porchOf(SocketRef plug) const {
    const Piece& piece = pieces_[plug.piece];
    return porches_[mateOf(piece.shape->ports[plug.socket])].moved(
        piece.socketAt(plug.socket).beyond().origin());
}

/// A piece that mates the socket may be the very one that its door is to lead to.
bool PieceBoard::blocks(const Piece& other, SocketRef plug) const {
    const Piece& piece = pieces_[plug.piece];
    const Point cell = piece.socketAt(plug.socket).beyond().origin() - other.origin;
    for (int socket = 0; socket < other.shape->sockets() && other.spec != none; ++socket)
        if (other.shape->shape.sockets()[socket].cell == cell &&
            other.shape->ports[socket] == mateOf(piece.shape->ports[plug.socket]))
            return false;
    return true;
}

bool PieceBoard::isClear(SocketRef plug) const {
    const Rect porch = porchOf(plug);
    return !porch.empty() && !index_.find(porch, [&](const BoxIndex::Entry& entry) {
        const Piece& other = pieces_[entry.owner];
        return (other.anchor.piece != plug.piece || other.anchor.socket != plug.socket) &&
               blocks(other, plug);
    });
}

/// With `coming`, only if that would be the cause.
bool PieceBoard::isWalledIn(int piece, const Piece* coming) const {
    const Piece& room = pieces_[piece];
    std::uint32_t lost = 0;
    for (int socket = 0; socket < room.shape->sockets() && coming != nullptr; ++socket)
        if (room.isBare(socket) && coming->takesPartOf(porchOf({piece, socket})) &&
            blocks(*coming, {piece, socket}))
            lost |= 1U << socket;
    int missing = coming != nullptr && lost == 0 ? 0 : room.doorsToCome;
    for (int socket = 0; socket < room.shape->sockets() && missing > 0; ++socket)
        missing -= room.isBare(socket) && (lost >> socket & 1U) == 0 && isClear({piece, socket}) ? 1 : 0;
    return missing > 0;
}

bool PieceBoard::tryToCap(SocketRef plug, Random& random) {
    const Piece room = pieces_[plug.piece];
    const std::vector<Move>& moves = caps_.byPort[mateOf(room.shape->ports[plug.socket])];
    sampler_.clear();
    for (int index = 0; index < std::ssize(moves); ++index) {
        const PrefabShape& cap = *moves[index].shape;
        const bool isWanted = std::any_of(cap.quotas.begin(), cap.quotas.end(), [this](int quota) {
            return recipe_.quotas[quota].limits.isTooLow(counts_[quota]);
        });
        if (quotaAgainst(cap) == none && !(recipe_.noRepeats && cap.prefab() == room.shape->prefab()))
            sampler_.add(index, moves[index].chance * (isWanted ? 10.0F : 1.0F));
    }
    pieces_[plug.piece].capped |= 1U << plug.socket;
    if (isWalledIn(plug.piece, nullptr))
        sampler_.clear();
    for (int tries = 0; tries < recipe_.exitTries && !sampler_.empty(); ++tries) {
        const Move& move = moves[sampler_.draw(random)];
        const Piece cap{.shape = move.shape,
                        .origin = room.socketAt(plug.socket).beyond().origin() + move.origin,
                        .run = room.run,
                        .anchor = plug,
                        .entry = 0,
                        .used = 1,
                        .nextCap = room.firstCap};
        if (findObstacle(cap).piece == none) {
            const int id = add(cap);
            pieces_[plug.piece].firstCap = id;
            return true;
        }
    }
    pieces_[plug.piece].capped = room.capped;
    return false;
}

bool PieceBoard::addCap(int piece, Random& random) {
    const int sockets = pieces_[piece].shape->sockets();
    const int first = random.below(sockets);
    for (int tried = 0; tried < sockets; ++tried)
        if (const int socket = (first + tried) % sockets;
            pieces_[piece].isBare(socket) && tryToCap({piece, socket}, random))
            return true;
    return false;
}

bool PieceBoard::use(SocketRef plug, Random& random) {
    const std::uint32_t bit = 1U << plug.socket;
    --pieces_[plug.piece].doorsToCome;
    if ((pieces_[plug.piece].capped & bit) != 0) {
        if (!addCap(plug.piece, random)) {
            ++pieces_[plug.piece].doorsToCome;
            return false;
        }
        int* cap = &pieces_[plug.piece].firstCap;
        while (pieces_[*cap].anchor.socket != plug.socket)
            cap = &pieces_[*cap].nextCap;
        remove(std::exchange(*cap, pieces_[*cap].nextCap));
        pieces_[plug.piece].capped &= ~bit;
    }
    pieces_[plug.piece].used |= bit;
    return true;
}

void PieceBoard::release(SocketRef plug) {
    pieces_[plug.piece].used &= ~(1U << plug.socket);
    ++pieces_[plug.piece].doorsToCome;
}

} // namespace mortar
