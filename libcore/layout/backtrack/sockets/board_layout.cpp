#include "libcore/layout/backtrack/sockets/board_layout.h"

namespace mortar {

void writeLayout(const PieceBoard& board, const std::vector<LaidRun>& runs, PlannerState& state) {
    Layout& layout = state.layout;
    layout.rooms.clear();
    layout.doors.clear();
    std::vector<int> idOf(board.places(), none);
    const auto addDoor = [&](SocketRef from, int to, LinkStep step, bool isGate) {
        const Socket socket = board[from.piece].socketAt(from.socket);
        Door& door = layout.doors.emplace_back(Door{idOf[from.piece], idOf[to], socket.side, socket.cell, 0,
                                                    step.link, isGate, none, socket.width});
        if (step.backwards)
            door.reverse();
    };
    const auto addRoom = [&](int id) {
        const Piece& piece = board[id];
        idOf[id] = static_cast<int>(layout.rooms.size());
        Room& room =
            layout.rooms.emplace_back(piece.shape->shape.roomAt(piece.origin, piece.spec, piece.step.link));
        room.isCap = piece.isCap();
        room.isFiller = piece.spec == none && !room.isCap;
        if (piece.anchor.piece != none)
            addDoor(piece.anchor, id, piece.step, piece.isGate);
    };
    for (const LaidRun& run : runs) {
        std::for_each(run.pieces.begin(), run.pieces.end(), addRoom);
        if (!run.stands || run.course.goal.piece == none)
            continue;
        const LinkStep step = run.closingStep;
        addDoor(run.end, run.course.goal.piece, step, !step.backwards || board[run.end.piece].spec != none);
    }
    for (const LaidRun& run : runs)
        for (const int piece : run.pieces)
            for (int cap = board[piece].firstCap; cap != none; cap = board[cap].nextCap)
                addRoom(cap);

    const auto renumber = [&idOf](int& piece) { piece = piece == none ? none : idOf[piece]; };
    renumber(state.anchor);
    for (Probe& probe : state.probes)
        renumber(probe.blockedBy);
    std::for_each(state.takenBack.begin(), state.takenBack.end(), renumber);
}

} // namespace mortar
