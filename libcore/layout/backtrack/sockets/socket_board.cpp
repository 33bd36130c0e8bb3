#include "libcore/layout/backtrack/sockets/socket_board.h"

#include <cassert>

namespace mortar {
namespace {

/// How much likelier a cap becomes if it counts for a quota that is not met yet.
constexpr float quotaFactorOfCap = 10;

int usualSideOf(const TemplateSet& templates) {
    std::size_t sides = 0;
    for (const RoomTemplate& shape : templates.all)
        sides += shape.size().width + shape.size().height;
    return static_cast<int>(sides / (2 * templates.all.size() + 1));
}

} // namespace

SocketBoard::SocketBoard(const LayoutProblem& problem, const TemplateSet& templates, Moves& moves,
                         std::span<const Room> kept)
    : problem_(problem), templates_(templates), caps_(moves.into(templates.capPool)),
      clearances_(templates.ports()), index_(usualSideOf(templates)), bounds_(problem, kept),
      counts_(problem.quotas.size()) {
    measureClearances();
}

void SocketBoard::measureClearances() {
    for (int pool = 0; pool < std::ssize(templates_.pools); ++pool) {
        if (pool == templates_.capPool)
            continue;
        for (const RoomTemplate& shape : templates_.pools[pool]) {
            for (int socket = 0; socket < shape.socketCount(); ++socket) {
                const Point cell = shape.sockets[socket].cell;
                const std::vector<Rect>& parts = shape.footprint;
                const Rect part = std::ranges::find_if(parts, [cell](const Rect& box) {
                                      return box.contains(cell);
                                  })->moved(-cell);
                Rect& clearance = clearances_[shape.ports[socket]];
                clearance = clearance.empty() ? part : clearance.intersected(part);
            }
        }
    }
    makeSpaceForCorridors();
    for (const Rect& clearance : clearances_)
        deepestClearance_ = std::max({deepestClearance_, clearance.width, clearance.height});
}

/// A corridor needs its mouth, and beyond that the space to turn.
void SocketBoard::makeSpaceForCorridors() {
    if (!problem_.hasCorridors())
        return;
    const bool areAllRouted = std::ranges::all_of(
        problem_.links, [this](const Link& link) { return problem_.corridorOf(link) != nullptr; });
    const CorridorStyle& style = templates_.corridorStyle;
    for (Port port = 0; port < templates_.ports(); ++port) {
        Socket socket = templates_.socketOf(mateOf(port));
        socket.cell = -stepTowards(socket.side);
        const CorridorEnd end(socket, std::max(1, socket.width), style);
        const Rect space =
            end.mouthWithWalls.united(style.walled(Rect::at(end.square, {socket.width, socket.width})));
        Rect& clearance = clearances_[port];
        clearance = areAllRouted || clearance.empty() ? space : clearance.intersected(space);
    }
}

void SocketBoard::listObstacles(const Rect& area, int floor, std::vector<BoxIndex::Entry>& obstacles) const {
    obstacles.clear();
    std::vector<int> waiting;
    index_.find(area.grown(deepestClearance_), floor, [&](const BoxIndex::Entry& entry) {
        if (entry.box.overlaps(area) && !includes(obstacles, entry.box, &BoxIndex::Entry::box))
            obstacles.push_back(entry);
        if (pieces_[entry.owner].doorsToCome > 0 && !includes(waiting, entry.owner))
            waiting.push_back(entry.owner);
        return false;
    });
    for (const int piece : waiting) {
        const std::size_t before = obstacles.size();
        for (int socket = 0; socket < pieces_[piece].shape->socketCount(); ++socket)
            if (pieces_[piece].isUnassigned(socket) && isClear({piece, socket}))
                obstacles.push_back({clearanceOf({piece, socket}), piece});
        if (static_cast<int>(obstacles.size() - before) > pieces_[piece].doorsToCome)
            obstacles.resize(before);
    }
}

void SocketBoard::clear() {
    for (int piece = 0; piece < idLimit(); ++piece)
        if (pieces_[piece].shape != nullptr && !pieces_[piece].isCap())
            remove(piece);
    pieces_.clear();
    freeIds_.clear();
}

int SocketBoard::quotaAgainst(const RoomTemplate& shape) const {
    for (const int quota : shape.quotas)
        if (problem_.quotas[quota].limits.isTooHigh(counts_[quota] + 1))
            return quota;
    return none;
}

int SocketBoard::add(const Piece& piece) {
    if (freeIds_.empty()) {
        freeIds_.push_back(idLimit());
        pieces_.emplace_back();
    }
    const int id = freeIds_.back();
    freeIds_.pop_back();
    pieces_[id] = piece;
    bounds_.count(piece.box(), piece.floor, 1);
    for (const Rect& part : piece.shape->footprint)
        index_.add(part.moved(piece.origin), piece.floor, id);
    for (const int quota : piece.shape->quotas)
        ++counts_[quota];
    return id;
}

void SocketBoard::remove(int piece) {
    Piece& gone = pieces_[piece];
    assert(gone.shape != nullptr);
    for (int cap = gone.firstCap; cap != none; cap = pieces_[cap].nextCap)
        remove(cap);
    for (const Rect& part : gone.shape->footprint)
        index_.remove(part.moved(gone.origin), gone.floor, piece);
    for (const int quota : gone.shape->quotas)
        --counts_[quota];
    bounds_.count(gone.box(), gone.floor, -1);
    gone.shape = nullptr;
    freeIds_.push_back(piece);
}

Rejection SocketBoard::findObstacle(const Piece& piece) {
    int blocker = none;
    waiting_.clear();
    const auto overlaps = [&](const BoxIndex::Entry& entry) {
        if (piece.takesPartOf(entry.box))
            blocker = entry.owner;
        else if (pieces_[entry.owner].doorsToCome > 0 && (waiting_.empty() || waiting_.back() != entry.owner))
            waiting_.push_back(entry.owner);
        return blocker != none;
    };
    if (index_.find(piece.box().grown(deepestClearance_), piece.floor, overlaps))
        return {blocker};
    if (piece.anchor.piece != none && !bounds_.allows(piece.box(), piece.floor))
        return {piece.anchor.piece, Obstacle::Outside};
    for (const int other : waiting_)
        if (isWalledIn(other, &piece))
            return {other, Obstacle::WallsIn};
    return {};
}

int SocketBoard::place(const Piece& piece, Random& random, Rejection& rejection) {
    if (rejection = findObstacle(piece); rejection.piece != none)
        return none;
    const int id = add(piece);
    bool fits = !isWalledIn(id, nullptr);
    rejection = {piece.anchor.piece, fits ? Obstacle::NoCap : Obstacle::NoWayOn};
    if (templates_.capsUnusedSockets)
        for (int caps = piece.shape->socketCount() - std::popcount(piece.usedSockets()) - piece.doorsToCome;
             caps > 0 && fits; --caps)
            fits = addCap(id, random);
    if (!fits)
        remove(id);
    return fits ? id : none;
}

Rect SocketBoard::clearanceOf(SocketRef ref) const {
    const Piece& piece = pieces_[ref.piece];
    return isStairs(ref.socket)
               ? Rect()
               : clearances_[mateOf(piece.shape->ports[ref.socket])].moved(piece.cellBeyond(ref.socket));
}

/// Whether a piece that lies in front of a socket blocks it. A graph room with a socket that mates it does
/// not, since the door may lead just there.
bool SocketBoard::blocks(const Piece& other, SocketRef ref) const {
    const Piece& piece = pieces_[ref.piece];
    const Point cell = piece.cellBeyond(ref.socket) - other.origin;
    for (int socket = 0; socket < other.shape->socketCount() && other.spec != none; ++socket)
        if (other.shape->sockets[socket].cell == cell &&
            other.shape->ports[socket] == mateOf(piece.shape->ports[ref.socket]))
            return false;
    return true;
}

bool SocketBoard::isClear(SocketRef ref) const {
    const Rect clearance = clearanceOf(ref);
    if (clearance.empty())
        return isStairs(ref.socket);
    return !index_.find(clearance, pieces_[ref.piece].floor, [&](const BoxIndex::Entry& entry) {
        const Piece& other = pieces_[entry.owner];
        return (other.anchor.piece != ref.piece || other.anchor.socket != ref.socket) && blocks(other, ref);
    });
}

/// Whether a piece has fewer clear sockets than it still needs doors. Given a piece that is `coming`, it is
/// whether that would make it so.
bool SocketBoard::isWalledIn(int piece, const Piece* coming) const {
    const Piece& room = pieces_[piece];
    std::uint32_t lost = 0;
    for (int socket = 0; socket < room.shape->socketCount() && coming != nullptr; ++socket)
        if (room.isUnassigned(socket) && coming->takesPartOf(clearanceOf({piece, socket})) &&
            blocks(*coming, {piece, socket}))
            lost |= 1U << socket;
    int missing = coming != nullptr && lost == 0 ? 0 : room.doorsToCome;
    for (int socket = 0; socket < room.shape->socketCount() && missing > 0; ++socket)
        missing -=
            room.isUnassigned(socket) && (lost >> socket & 1U) == 0 && isClear({piece, socket}) ? 1 : 0;
    return missing > 0;
}

bool SocketBoard::tryToCap(SocketRef ref, Random& random) {
    const Piece room = pieces_[ref.piece];
    const std::vector<Move>& moves = caps_.byPort[mateOf(room.shape->ports[ref.socket])];
    sampler_.clear();
    for (int index = 0; index < std::ssize(moves); ++index) {
        const RoomTemplate& cap = *moves[index].shape;
        const bool isWanted = std::ranges::any_of(
            cap.quotas, [this](int quota) { return problem_.quotas[quota].limits.isTooLow(counts_[quota]); });
        if (quotaAgainst(cap) == none && !(problem_.noRepeats && cap.room.prefab == room.shape->room.prefab))
            sampler_.add(index, moves[index].chance * (isWanted ? quotaFactorOfCap : 1));
    }
    pieces_[ref.piece].capped |= 1U << ref.socket;
    if (isWalledIn(ref.piece, nullptr))
        sampler_.clear();
    for (int tries = 0; tries < problem_.exitTries && !sampler_.empty(); ++tries) {
        const Move& move = moves[sampler_.draw(random)];
        const Piece cap{.shape = move.shape,
                        .origin = room.cellBeyond(ref.socket) + move.origin,
                        .floor = room.floor,
                        .chain = room.chain,
                        .anchor = ref,

                        .used = 1,
                        .nextCap = room.firstCap};
        if (findObstacle(cap).piece == none) {
            const int id = add(cap);
            pieces_[ref.piece].firstCap = id;
            return true;
        }
    }
    pieces_[ref.piece].capped = room.capped;
    return false;
}

bool SocketBoard::addCap(int piece, Random& random) {
    const int sockets = pieces_[piece].shape->socketCount();
    const int first = random.below(sockets);
    for (int tried = 0; tried < sockets; ++tried)
        if (const int socket = (first + tried) % sockets;
            pieces_[piece].isUnassigned(socket) && tryToCap({piece, socket}, random))
            return true;
    return false;
}

bool SocketBoard::use(SocketRef ref, const DoorRoles& roles, Random& random) {
    if (isStairs(ref.socket)) {
        pieces_[ref.piece].used |= 1ULL << ref.socket;
        return true;
    }
    const std::uint32_t bit = 1U << ref.socket;
    assert((pieces_[ref.piece].used & bit) == 0 && pieces_[ref.piece].doorsToCome > 0);
    --pieces_[ref.piece].doorsToCome;
    if ((pieces_[ref.piece].capped & bit) != 0) {
        if (!addCap(ref.piece, random)) {
            ++pieces_[ref.piece].doorsToCome;
            return false;
        }
        int* cap = &pieces_[ref.piece].firstCap;
        while (pieces_[*cap].anchor.socket != ref.socket)
            cap = &pieces_[*cap].nextCap;
        remove(std::exchange(*cap, pieces_[*cap].nextCap));
        pieces_[ref.piece].capped &= ~bit;
    }
    pieces_[ref.piece].used |= bit;
    pieces_[ref.piece].roles = pieces_[ref.piece].roles | roles;
    return true;
}

void SocketBoard::release(SocketRef ref) {
    pieces_[ref.piece].used &= ~(1ULL << ref.socket);
    pieces_[ref.piece].roles = pieces_[ref.piece].roles.within(pieces_[ref.piece].usedSockets());
    pieces_[ref.piece].doorsToCome += isStairs(ref.socket) ? 0 : 1;
}

} // namespace mortar
