#include "libcore/layout/backtrack/sockets/board_layout.h"

namespace mortar {

void writeLayout(const SocketBoard& board, const std::vector<PlacedChain>& chains, PlannerState& state) {
    Layout& layout = state.layout;
    layout.rooms.clear();
    layout.doors.clear();
    std::vector<int> idOf(board.idLimit(), none);
    const auto addDoor = [&](SocketRef from, int to, LinkStep step, bool isGate) {
        const Piece& piece = board[from.piece];
        const Socket& socket = piece.shape->sockets[from.socket];
        Door& door =
            layout.doors.emplace_back(Door{idOf[from.piece], idOf[to], socket.side, piece.cellOf(from.socket),
                                           0, step.link, isGate, none, socket.width});
        if (step.backwards)
            door.reverse();
    };
    const auto addRoom = [&](int id) {
        const Piece& piece = board[id];
        idOf[id] = sizeOf(layout.rooms);
        Room& room =
            layout.rooms.emplace_back(piece.shape->roomAt(piece.origin, piece.spec, piece.step.link));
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
