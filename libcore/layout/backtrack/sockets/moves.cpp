#include "libcore/layout/backtrack/sockets/moves.h"

namespace mortar {
namespace {

Move moveOf(const TemplateSet& templates, const RoomTemplate& shape, int entry, int exit) {
    Move move{.shape = &shape, .entry = entry, .exit = exit, .origin = -shape.cellOf(entry)};
    if (exit == none)
        return move;
    move.next = {shape.cellBeyond(exit) + move.origin, templates.after(templates.portOf(shape, exit))};
    // The mean of two unit vectors, and a little less, as `directionFactor` needs it.
    move.direction =
        (Direction::of(move.next.cell).unit() + Direction::of(shape.cellBeyond(exit) - shape.cellOf(exit)))
            .scaled(0.499F);
    // Stairs do not divide the sockets into two sides.
    const bool hasStairs = isStairs(entry) || isStairs(exit);
    move.spareLeft = hasStairs ? shape.socketCount() : std::popcount(socketsBetween(shape, entry, exit));
    move.spareRight = hasStairs ? shape.socketCount() : shape.socketCount() - 2 - move.spareLeft;
    return move;
}

void shareChances(std::vector<Move>& moves) {
    std::map<PrefabId, float> movesOfPrefab;
    float weights = 0;
    for (const Move& move : moves)
        if (movesOfPrefab[move.shape->room.prefab]++ == 0)
            weights += move.shape->weight;
    for (Move& move : moves)
        move.chance = move.shape->weight / weights / movesOfPrefab[move.shape->room.prefab];
}

} // namespace

const MoveTable& Moves::tableOf(int pool, bool leadsOn) {
    const auto known = tables_.try_emplace({pool, leadsOn});
    MoveTable& table = known.first->second;
    if (!known.second)
        return table;
    table.byPort.resize(templates_.ports());
    for (const RoomTemplate& shape : templates_.pools[pool]) {
        const std::vector<int> openings = shape.openings();
        for (const int entry : openings)
            for (const int exit : openings)
                if ((exit != entry) == leadsOn && shape.joins(entry, exit))
                    table.byPort[templates_.portOf(shape, entry)].push_back(
                        moveOf(templates_, shape, entry, leadsOn ? exit : none));
    }
    float chances = 0;
    for (std::vector<Move>& moves : table.byPort) {
        shareChances(moves);
        std::vector<Cursor>& outcomes = table.outcomes.emplace_back();
        std::set<std::tuple<int, int, Port>> seen;
        for (const Move& move : moves) {
            if (seen.emplace(move.next.cell.x, move.next.cell.y, move.next.port).second)
                outcomes.push_back(move.next);
            table.stride += move.chance * Direction::of(move.next.cell).length();
            chances += move.chance;
        }
    }
    table.stride /= std::max(chances, 1.0F);
    return table;
}

std::uint32_t socketsBetween(const RoomTemplate& shape, int from, int to) {
    const auto placeOf = [&shape](int index) {
        const Socket& socket = shape.sockets[index];
        const int along = isHorizontal(socket.side) ? socket.cell.x : socket.cell.y;
        return std::tuple(socket.side, socket.side <= Side::Right ? along : -along, index);
    };
    const auto first = placeOf(from);
    const auto last = placeOf(to);
    std::uint32_t passed = 0;
    for (int index = 0; index < std::ssize(shape.sockets); ++index)
        if (const auto place = placeOf(index);
            first < last ? first < place && place < last : first < place || place < last)
            passed |= 1U << index;
    return passed;
}

} // namespace mortar
