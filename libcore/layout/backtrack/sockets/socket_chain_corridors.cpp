// The steps of a `SocketChainSearch` on a link that is a routed corridor.
//
// A piece's shape decides where the next one lies, but a corridor can have any shape. So a step first puts
// the link's room where a straight corridor, or one with a bend or two, would lead, and then asks the router
// for the way there. A link that closes a cycle has both of its rooms already, and is only routed. If the
// rest of a cycle is made of pieces, the room is put where their `ReachTable` says that they can close it.

#include "libcore/layout/backtrack/sockets/socket_chain_search.h"

namespace mortar {
namespace {

// These gave the most layouts a second on the routed rings of the benchmark.

/// The factors on the weight of a room whose corridor would go straight, bend once, and turn back.
constexpr std::array<float, 3> chanceOfBends{1, 0.45F, 0.03F};
/// In tiles: how much longer than its least a corridor may be, at the first probe and with each further one.
constexpr int firstSlack = 7;
constexpr int slackPerProbe = 3;
/// In tiles: how far a corridor to a new room may go round an obstacle. Another place is cheaper than more.
constexpr int detourToNewRoom = 6;

} // namespace

void SocketChainSearch::listRoomsBehindCorridor(Frame& frame, Direction heading) {
    const LinkConstraints& link = linkOf(frame);
    const Socket from = board_[frame.anchor.piece].socketAt(frame.anchor.socket);
    Demands demands = demandsAt(frame, true);
    demands.isPlaceFree = true;
    for (Port port = 0; port < templates_.ports(); ++port) {
        const Socket entry = templates_.socketOf(port);
        const bool hasStairs = from.isStairs || entry.isStairs;
        if (!(*link.stages[1].entries)[port] || (!hasStairs && entry.kind != from.kind))
            continue;
        const int bends = hasStairs || entry.side == opposite(from.side) ? 0
                          : entry.side == from.side                      ? 2
                                                                         : 1;
        const Direction arrival =
            entry.isStairs ? Direction() : Direction::of(stepTowards(opposite(entry.side)));
        const float ofPort =
            chanceOfBends[bends] * directionFactor(0.999F * heading.dot(arrival), ends_.bias);
        const std::vector<Move>& moves = link.rooms->byPort[port];
        for (int index = 0; index < std::ssize(moves); ++index)
            if (const Move& move = moves[index]; !ruleOut(move, demands))
                frame.sampler.add(index * templates_.ports() + port,
                                  ofPort * move.chance * weightOfRoom(frame, move, heading) *
                                      demands.preference.factorFor(*move.shape));
    }
}

Point SocketChainSearch::originBehindCorridor(const Frame& frame, const Move& move, Random& random) const {
    const LinkConstraints& link = linkOf(frame);
    if (const PieceConstraints* next = demandsAt(frame, true).next; next != nullptr && next->reach != nullptr)
        return goal_.cell - next->reach->drawOffset(move.next.port, random) - move.next.cell + move.origin;

    const CorridorStyle& style = templates_.corridorStyle;
    const Socket from = board_[frame.anchor.piece].socketAt(frame.anchor.socket);
    const Socket to = move.shape->socketAt(move.entry);
    const int width = style.widthBetween(from, to, link.corridor->width);
    const CorridorEnd start(from, width, style);
    const CorridorEnd end(to, width, style);
    const Side out = from.isStairs ? opposite(to.side) : from.side;
    const Side in = to.isStairs ? out : opposite(to.side);

    // A bend takes the square's own width, and a corridor that is only as long as its two mouths looks odd.
    const Range allowed = link.corridor->length;
    const int ofEnds = start.depth + end.depth + width;
    const bool isPlain =
        in == out && from.width == width && to.width == width && !from.isStairs && !to.isStairs;
    const int least = std::max(allowed.least, isPlain ? 0 : ofEnds + (in == out ? 0 : width + 1));
    const int slack = std::max(firstSlack, (allowed.most - least) / 6) + slackPerProbe * frame.probes;
    const bool isCrowded = random.chance(ends_.mostFillersChance);
    const int steps = std::min(allowed.most, least + random.below(isCrowded ? 3 * slack : slack)) - ofEnds;

    Point way = stepTowards(out) * steps;
    if (in == opposite(out)) {
        const Side aside = Orientation{.turns = static_cast<std::uint8_t>(random.coin() ? 1 : 3)}.of(out);
        way = stepTowards(aside) * std::min(allowed.most - ofEnds, steps + lengthOf(move.shape->size(), out));
    } else if (in != out) {
        const int ahead = random.between(0, std::max(0, steps));
        way = stepTowards(out) * ahead + stepTowards(in) * (steps - ahead);
    }
    return start.square + way - end.square;
}

int SocketChainSearch::addCorridor(const Frame& frame, SocketRef to, Probe& probe, Random& random) {
    const LinkConstraints& link = linkOf(frame);
    const Piece anchor = board_[frame.anchor.piece];
    const Socket from = anchor.socketAt(frame.anchor.socket);
    const int floor = floorOf(frame, false);
    const Rect area = router_.prepare(from, board_[to.piece].socketAt(to.socket), *link.corridor,
                                      link.spec == none ? link.corridor->length.most : detourToNewRoom);
    board_.listObstacles(area, floor, obstacles_);
    // The doors that the chain is yet to use must stay clear.
    const Piece& room = board_[to.piece];
    for (const int socket : link.spec == none ? std::vector<int>() : room.shape->openings())
        if (socket != to.socket && !isStairs(socket) && (room.used >> socket & 1U) != 0 &&
            room.floor == floor)
            obstacles_.push_back({board_.clearanceOf({to.piece, socket}), to.piece});
    if (closes() && link.spec != none && !isStairs(ends_.goal.socket) &&
        board_[ends_.goal.piece].floor == floor)
        obstacles_.push_back({board_.clearanceOf(ends_.goal), ends_.goal.piece});

    const std::optional<Route> route = router_.find(obstacles_);
    hasRouterFailed_ = !route;
    if (!route) {
        const std::vector<CorridorRouter::Stop> stops = router_.stops();
        probe.amount = router_.wrongLength();
        probe.obstacle = probe.amount > 0 ? Obstacle::Length : Obstacle::NoRoute;
        probe.blockedBy = probe.amount > 0 || stops.empty() ? to.piece : stops[0].owner;
        return none;
    }

    const Port entryPort = frame.cursor.port;
    const RoomTemplate& shape = corridors_.emplace_back(templates_.corridorTemplate(
        *route, anchor.shape->room.prefab,
        {entryPort, templates_.after(templates_.portOf(*room.shape, to.socket))}));
    Rejection rejection;
    const int id = board_.place({.shape = &shape,
                                 .origin = route->bounds().origin(),
                                 .floor = floor,
                                 .chain = ends_.chain,
                                 .anchor = frame.anchor,
                                 .step = link.step,
                                 .isGate = link.step.backwards,
                                 .used = ~0ULL},
                                random, rejection);
    if (link.spec == none)
        probe.box = route->bounds();
    if (id == none) {
        probe.blockedBy = rejection.piece;
        // An overlap is shown with the outline of a prefab, which a corridor is not.
        probe.obstacle = rejection.obstacle == Obstacle::Overlap ? Obstacle::NoRoute : rejection.obstacle;
        corridors_.pop_back();
    }
    return id;
}

SocketRef SocketChainSearch::endOfCorridor(int corridor, SocketRef door) const {
    const Piece& piece = board_[corridor];
    const Point cell = board_[door.piece].cellBeyond(door.socket);
    for (int socket = 0; socket < piece.shape->socketCount() && !isStairs(door.socket); ++socket)
        if (piece.cellOf(socket) == cell &&
            piece.shape->sockets[socket].side != board_[door.piece].socketAt(door.socket).side)
            return {corridor, socket};
    return {corridor, firstStairs};
}

bool SocketChainSearch::closeWithCorridor(Frame& frame, Random& random) {
    if (frame.probes++ > 0)
        return false;
    const Socket from = board_[frame.anchor.piece].socketAt(frame.anchor.socket);
    Probe& probe = probes_.emplace_back(Probe{.side = from.side,
                                              .box = from.beyond(),
                                              .obstacle = Obstacle::NoRoute,
                                              .floor = floorOf(frame, false)});
    const int id = addCorridor(frame, ends_.goal, probe, random);
    if (id == none)
        return false;
    ++frame.placed;
    pieces_.push_back(id);
    open(endOfCorridor(id, ends_.goal), frame.link, 1, random);
    return true;
}

bool SocketChainSearch::advanceByCorridor(Frame& frame, Random& random) {
    const LinkConstraints& link = linkOf(frame);
    while (frame.probes < problem_.exitTries && frame.placed < mostPiecesPerSocket) {
        // The same room may well fit in another place.
        if (frame.sampler.empty())
            listRoomsBehindCorridor(frame, steer(frame));
        if (frame.sampler.empty())
            return false;
        const int drawn = frame.sampler.draw(random);
        Move move = link.rooms->byPort[drawn % templates_.ports()][drawn / templates_.ports()];
        const Point origin = originBehindCorridor(frame, move, random) - frame.cursor.cell;
        move.next.cell = move.next.cell + origin - std::exchange(move.origin, origin);
        ++frame.probes;
        const int room = tryMove(frame, move, true, random);
        if (room == none)
            continue;
        Probe& probe = probes_.back();
        const int corridor = addCorridor(frame, {room, move.entry}, probe, random);
        if (corridor == none) {
            // The room and its caps are gone by the time that the probe is read.
            board_.remove(room);
            probe.blockedBy = board_[probe.blockedBy].shape == nullptr ? frame.anchor.piece : probe.blockedBy;
            continue;
        }
        board_.reanchor(room, endOfCorridor(corridor, {room, move.entry}), !link.step.backwards);
        ++frame.placed;
        pieces_.insert(pieces_.end(), {corridor, room});
        quotas_.count(link.spec, 1);
        open({room, move.exit}, frame.link + 1, 0, random);
        return true;
    }
    return false;
}

void SocketChainSearch::describeRouting(PlannerState& state) const {
    state.openEnd->reached = router_.reached();
    state.openEnd->floorOfSearch = floorOf(frames_[latestFrame_], false);
    if (linkOf(frames_[latestFrame_]).spec != none || state.probes.back().obstacle != Obstacle::NoRoute)
        return;
    // One probe for each room that hemmed the search in.
    constexpr std::size_t mostShown = 4;
    const Probe failed = state.probes.back();
    const std::vector<CorridorRouter::Stop> stops = router_.stops();
    for (const CorridorRouter::Stop& stop : std::span(stops).first(std::min(stops.size(), mostShown))) {
        Probe& probe = &stop == stops.data() ? state.probes.back() : state.probes.emplace_back(failed);
        std::tie(probe.box, probe.blockedBy) = std::tie(stop.box, stop.owner);
    }
}

} // namespace mortar
