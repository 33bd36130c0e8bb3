#include "libcore/layout/backtrack/sockets/chain_ends.h"

#include "libcore/model/movement.h"

namespace mortar {
namespace {

/// How much the heading counts; and the factors on the weight of a bad choice, and of one that cannot work.
constexpr float biasAtSocket = 0.35F;
constexpr float unlikely = 0.02F;
constexpr float hopeless = 1e-8F;

} // namespace

float ChainEndChooser::weightOf(SocketRef ref, Sides sides, Direction heading) const {
    const Piece& piece = board_[ref.piece];
    if (isStairs(ref.socket)) {
        const Direction outward = Direction::between(piece.box(), cellAt(piece.cellOf(ref.socket))).unit();
        return (piece.used >> ref.socket & 1U) != 0 ? 0 : directionFactor(heading.dot(outward), biasAtSocket);
    }
    const Side side = sideOf(piece.shape->ports[ref.socket]);
    if ((piece.used >> ref.socket & 1U) != 0 || !sides.contains(side))
        return 0;
    return directionFactor(heading.dot(Direction::of(stepTowards(side))), biasAtSocket) *
           (board_.isClear(ref) ? 1 : hopeless);
}

std::pair<int, int> ChainEndChooser::openingsFor(LinkStep step, const Piece& piece) const {
    return templates_.startsWithStairs(problem_, step)
               ? std::pair(firstStairs, firstStairs + sizeOf(piece.shape->stairs))
               : std::pair(0, piece.shape->socketCount());
}

Cursor ChainEndChooser::cursorAt(SocketRef exit) const {
    const Piece& piece = board_[exit.piece];
    return {piece.cellBeyond(exit.socket), templates_.after(templates_.portOf(*piece.shape, exit.socket))};
}

DoorRoles ChainEndChooser::rolesAtStart(const Chain& chain, int socket) const {
    return DoorRoles::of(socket, problem_.links[chain.links[0].link].gate, chain.links[0].backwards);
}

DoorRoles ChainEndChooser::rolesAtGoal(const Chain& chain, int socket) const {
    return DoorRoles::of(socket, problem_.links[chain.links.back().link].gate, !chain.links.back().backwards);
}

float ChainEndChooser::weightOfWinding(const ChainEnds& ends) const {
    const Piece& first = board_[ends.start.piece];
    const Piece& last = board_[ends.goal.piece];
    if (isStairs(ends.start.socket) || isStairs(ends.goal.socket))
        return 1;
    if (ends.start.piece != ends.goal.piece) {
        const Direction bulge = Direction::of(last.cellOf(ends.goal.socket) - first.cellOf(ends.start.socket))
                                    .unit()
                                    .turned(-ends.turn / 4);
        const Point facing = stepTowards(first.shape->sockets[ends.start.socket].side) +
                             stepTowards(last.shape->sockets[ends.goal.socket].side);
        // Two sockets that face the same way give 2, and the agreement must stay below 1.
        constexpr float mostFacing = 2.1F;
        return directionFactor(bulge.dot(Direction::of(facing)) / mostFacing, biasAtSocket);
    }
    // A cycle that comes back to the room where it starts encloses the sockets between its ends. That is bad
    // if one of them has a door, or if too few are left outside.
    const std::uint32_t within = ends.turn > 0
                                     ? socketsBetween(*first.shape, ends.start.socket, ends.goal.socket)
                                     : socketsBetween(*first.shape, ends.goal.socket, ends.start.socket);
    const int socketsOutside = first.shape->socketCount() - 2 - std::popcount(within | first.usedSockets());
    return ((within & first.used) != 0 ? unlikely * unlikely : 1) *
           (socketsOutside < first.doorsToCome - 2 ? unlikely : 1) /
           static_cast<float>(1 + 3 * std::popcount(within));
}

void ChainEndChooser::listEnds(const Chain& chain, ChainEnds ends, float weight) {
    const Piece& first = board_[ends.start.piece];
    const Piece& last = board_[ends.goal.piece];
    const Cursor cursor = cursorAt(ends.start);
    const auto [begin, end] = openingsFor({chain.links.back().link, !chain.links.back().backwards}, last);
    for (int& socket = ends.goal.socket = begin; socket < end; ++socket) {
        const float ofGoal = weightOf(ends.goal, chain.links.back().sidesAtEnd(problem_), ends.heading);
        const DoorRoles atStart = &first == &last ? rolesAtStart(chain, ends.start.socket) : DoorRoles();
        if (ofGoal == 0 || (&first == &last && socket == ends.start.socket) ||
            !last.shape->allows(last.roles | atStart | rolesAtGoal(chain, socket)))
            continue;
        ends.constraints = &constraints_.of(chain, templates_.portOf(*last.shape, socket));
        const PieceConstraints& stage = (*ends.constraints)[0].stages[0];
        const bool canWork =
            (*stage.entries)[cursor.port] &&
            (stage.reach == nullptr || stage.reach->allows(cursor.port, last.cellOf(socket) - cursor.cell));
        for (const float turn : {1.0F, -1.0F}) {
            ends.turn = turn;
            sampler_.add(sizeOf(candidates_),
                         weight * ofGoal * weightOfWinding(ends) * (canWork ? 1 : hopeless));
            candidates_.push_back(ends);
        }
    }
}

std::optional<ChainEnds> ChainEndChooser::choose(const Chain& chain, const ChainEnds& wanted,
                                                 Random& random) {
    constraints_.trim();
    candidates_.clear();
    sampler_.clear();
    ChainEnds ends = wanted;
    const RoomTemplate& shape = *board_[ends.start.piece].shape;
    const auto [begin, end] = openingsFor(chain.links[0], board_[ends.start.piece]);
    for (int& socket = ends.start.socket = begin; socket < end; ++socket) {
        if (!shape.doorChoices.empty() &&
            !shape.allows(board_[ends.start.piece].roles | rolesAtStart(chain, socket)))
            continue;
        const float weight = weightOf(ends.start, chain.links[0].sidesAtStart(problem_), ends.heading);
        if (weight > 0 && chain.closes) {
            listEnds(chain, ends, weight);
        } else if (weight > 0) {
            ends.constraints = &constraints_.of(chain, none);
            sampler_.add(sizeOf(candidates_),
                         (*(*ends.constraints)[0].stages[0].entries)[cursorAt(ends.start).port]
                             ? weight
                             : weight * hopeless);
            candidates_.push_back(ends);
        }
    }
    while (!sampler_.empty()) {
        const ChainEnds& drawn = candidates_[sampler_.draw(random)];
        if (!board_.use(drawn.start, rolesAtStart(chain, drawn.start.socket), random))
            continue;
        if (!chain.closes || board_.use(drawn.goal, rolesAtGoal(chain, drawn.goal.socket), random))
            return drawn;
        board_.release(drawn.start);
    }
    return std::nullopt;
}

void writeLayout(const SocketBoard& board, const std::vector<PlacedChain>& chains, PlannerState& state) {
    Layout& layout = state.layout;
    layout.rooms.clear();
    layout.doors.clear();
    std::vector<int> idOf(board.idLimit(), none);
    const Socket stairs;
    const auto addDoor = [&](SocketRef from, int to, LinkStep step, bool isGate) {
        const Piece& piece = board[from.piece];
        const Socket& socket = isStairs(from.socket) ? stairs : piece.shape->sockets[from.socket];
        Door& door = layout.doors.emplace_back(Door{idOf[from.piece], idOf[to], socket.side,
                                                    piece.cellOf(from.socket), 0, step.link, isGate, none,
                                                    socket.width, board[to].floor - piece.floor});
        if (step.backwards)
            door.reverse();
    };
    const auto addRoom = [&](int id) {
        const Piece& piece = board[id];
        idOf[id] = sizeOf(layout.rooms);
        Room& room =
            layout.rooms.emplace_back(piece.shape->roomAt(piece.origin, piece.spec, piece.step.link));
        room.floor = piece.floor;
        room.isCap = piece.isCap();
        room.isFiller = piece.spec == none && !room.isCap;
        if (piece.anchor.piece != none)
            addDoor(piece.anchor, id, piece.step, piece.isGate);
    };
    for (const PlacedChain& chain : chains) {
        std::ranges::for_each(chain.pieces, addRoom);
        if (chain.closingStep.link == none)
            continue;
        const LinkStep step = chain.closingStep;
        addDoor(chain.last, chain.ends.goal.piece, step,
                !step.backwards || board[chain.last.piece].spec != none);
    }
    for (const PlacedChain& chain : chains)
        for (const int piece : chain.pieces)
            for (int cap = board[piece].firstCap; cap != none; cap = board[cap].nextCap)
                addRoom(cap);

    const auto renumber = [&idOf](int& piece) { piece = piece == none ? none : idOf[piece]; };
    renumber(state.anchor);
    for (Probe& probe : state.probes)
        renumber(probe.blockedBy);
    std::ranges::for_each(state.takenBack, renumber);
}

} // namespace mortar
