// Problem: from one socket, add fillers and the chain's graph rooms, each entered by a socket that mates the
// last one's exit. If the chain closes a cycle, its last exit must meet the goal socket exactly.
//
// Method: a randomised depth-first search. For each piece it lists the moves that fit the present socket, and
// drops those that cannot work whatever else is on the board: those after which no sockets lead on to the
// link's end, those from which the `ReachTable` says that the goal cannot be met, and those that break a
// quota. The others are drawn without replacement, by a weight that favours the heading, until one overlaps
// nothing. A cycle's heading follows the circular arc that its remaining pieces would just fill.
//
// A place for stairs is one more opening, with a port that mates itself and a step of 0. So the tables that
// close a cycle exactly also line its stairs up.
//
// Both prunings are exact or too lenient, so no move is dropped that could have worked. A step takes time in
// proportion to the moves of one port, and tests at most `exitTries` of them against the board.

#include "libcore/layout/backtrack/sockets/socket_chain_search.h"

namespace mortar {
namespace {

// These gave the most layouts a second on the prefab recipes of the benchmark.
/// A chain that goes by right angles spans only this share of its length.
constexpr float spanPerLength = 0.78F;
constexpr float biasInCycle = 0.93F;
/// The factor on the weight of a graph room where the plan for the link wants a filler, and the other way
/// round; and of a room whose further doors would lead into its cycle.
constexpr float chanceOutOfTurn = 0.04F;
/// The factor on the weight of a room, for each door that it still needs and that would have no open space in
/// front of it.
constexpr float chanceIfHemmedIn = 0.06F;
/// In tiles: how much longer than its least a routed corridor usually is.
constexpr int usualSlackOfCorridor = 6;

} // namespace

SocketChainSearch::SocketChainSearch(const LayoutProblem& problem, const TemplateSet& templates, Moves& moves,
                                     SocketBoard& board, QuotaSteering& quotas)
    : problem_(problem), templates_(templates), fillers_(moves.through(templates.fillerPool)), board_(board),
      quotas_(quotas) {}

void SocketChainSearch::begin(const ChainEnds& ends, Random& random) {
    ends_ = ends;
    pieces_.clear();
    probes_.clear();
    latestFrame_ = 0;
    if (closes())
        goal_ = {board_[ends.goal.piece].cellOf(ends.goal.socket),
                 templates_.portOf(*board_[ends.goal.piece].shape, ends.goal.socket)};
    const ChainConstraints& constraints = *ends.constraints;
    wantedFillers_.resize(constraints.size());
    lengthLeft_.assign(constraints.size() + 1, 0);
    plannedLength_ = 0;
    for (auto link = std::ssize(constraints) - 1; link >= 0; --link) {
        const int most = sizeOf(constraints[link].stages) - 1;
        wantedFillers_[link] = random.chance(ends.mostFillersChance) ? most
                               : ends.leastFillersChance > 0 && random.chance(ends.leastFillersChance)
                                   ? constraints[link].leastFillers
                                   : random.between(constraints[link].leastFillers, most);
        plannedLength_ += wantedFillers_[link] + 1;
        lengthLeft_[link] =
            lengthLeft_[link + 1] +
            (constraints[link].corridor != nullptr
                 ? static_cast<float>(constraints[link].corridor->length.least + usualSlackOfCorridor)
                 : static_cast<float>(wantedFillers_[link]) * fillers_.stride) +
            (constraints[link].spec == none ? 0 : constraints[link].rooms->stride);
    }
    open(ends.start, 0, 0, random);
}

bool SocketChainSearch::arrives(const Cursor& cursor, int link, int fillers, const RoomTemplate& last) const {
    const LinkConstraints& closing = (*ends_.constraints)[link];
    return closing.spec == none && cursor == goal_ && fillers >= closing.leastFillers &&
           (!problem_.noRepeats || last.room.corridor ||
            last.room.prefab != board_[ends_.goal.piece].shape->room.prefab);
}

void SocketChainSearch::open(SocketRef anchor, int link, int fillers, Random& random) {
    frames_.resize(std::max(frames_.size(), pieces_.size() + 1));
    Frame& frame = frames_[pieces_.size()];
    frame.anchor = anchor;
    isFinished_ = anchor.socket == none;
    if (isFinished_)
        return;
    const Piece& piece = board_[anchor.piece];
    frame.cursor = {piece.cellBeyond(anchor.socket),
                    templates_.after(templates_.portOf(*piece.shape, anchor.socket))};
    frame.link = link;
    frame.fillers = fillers;
    frame.probes = frame.placed = 0;
    isFinished_ = arrives(frame.cursor, link, fillers, *piece.shape);
    if (isFinished_)
        return;
    frame.fillerPreference = quotas_.preferenceFor(none, random);
    frame.roomPreference = linkOf(frame).spec == none ? QuotaSteering::Preference()
                                                      : quotas_.preferenceFor(linkOf(frame).spec, random);
    frame.sampler.clear();
    if (linkOf(frame).corridor != nullptr)
        return;
    const Direction heading = steer(frame);
    for (const bool isGraphRoom : {false, true})
        listMoves(frame, isGraphRoom, heading);
}

std::span<const Move> SocketChainSearch::movesAt(const Frame& frame, bool isGraphRoom) const {
    const LinkConstraints& link = linkOf(frame);
    if (isGraphRoom ? link.spec == none || frame.fillers < link.leastFillers ||
                          !link.lastSides.contains(sideOf(frame.cursor.port))
                    : frame.fillers + 1 == std::ssize(link.stages))
        return {};
    // The ports that lead on to further fillers must not end a link that ends with stairs.
    if (isGraphRoom &&
        templates_.isStairsPort(frame.cursor.port) != templates_.endsWithStairs(problem_, link.step))
        return {};
    return (isGraphRoom ? *link.rooms : *link.stages[frame.fillers].fillers).byPort[frame.cursor.port];
}

SocketChainSearch::Demands SocketChainSearch::demandsAt(const Frame& frame, bool isGraphRoom) const {
    Demands demands{.toGoal = goal_.cell - frame.cursor.cell,
                    .preference = isGraphRoom ? frame.roomPreference : frame.fillerPreference,
                    .entry = &linkOf(frame).step};
    if (problem_.noRepeats && linkOf(frame).corridor == nullptr)
        demands.forbiddenPrefab = board_[frame.anchor.piece].shape->room.prefab;
    if (!isGraphRoom) {
        demands.next = &linkOf(frame).stages[frame.fillers + 1];
        demands.exit = demands.entry;
    } else if (closes()) {
        const LinkConstraints& onward = (*ends_.constraints)[frame.link + 1];
        demands.next = onward.stages.data();
        demands.exit = &onward.step;
        demands.nextSides = opposites(onward.step.sidesAtStart(problem_));
    }
    return demands;
}

DoorRoles SocketChainSearch::rolesOf(const Move& move, const Demands& demands) const {
    const DoorRoles entry =
        DoorRoles::of(move.entry, problem_.links[demands.entry->link].gate, !demands.entry->backwards);
    return demands.exit == nullptr ? entry
                                   : entry | DoorRoles::of(move.exit, problem_.links[demands.exit->link].gate,
                                                           demands.exit->backwards);
}

std::optional<Obstacle> SocketChainSearch::ruleOut(const Move& move, const Demands& demands) const {
    if (!move.shape->doorChoices.empty() && !move.shape->allows(rolesOf(move, demands)))
        return Obstacle::NoSocket;
    if (const PieceConstraints* next = demands.next) {
        if (!(*next->entries)[move.next.port] || !demands.nextSides.contains(sideOf(move.next.port)))
            return Obstacle::NoSocket;
        if (next->reach != nullptr && !demands.isPlaceFree &&
            !next->reach->allows(move.next.port, demands.toGoal - move.next.cell))
            return Obstacle::OutOfReach;
    }
    if ((!move.shape->quotas.empty() && board_.quotaAgainst(*move.shape) != none) ||
        (demands.preference.isLastChance && !demands.preference.isMetBy(*move.shape)))
        return Obstacle::Quota;
    return problem_.noRepeats && move.shape->room.prefab == demands.forbiddenPrefab
               ? std::optional(Obstacle::Repeat)
               : std::nullopt;
}

Direction SocketChainSearch::steer(const Frame& frame) const {
    if (!closes())
        return ends_.heading;
    const Point approach = isStairs(ends_.goal.socket) ? Point() : stepTowards(sideOf(goal_.port));
    const Direction chord =
        Direction::of(goal_.cell - frame.cursor.cell) + Direction::of(approach).scaled(fillers_.stride);
    const float left =
        lengthLeft_[frame.link] -
        static_cast<float>(std::min(frame.fillers, wantedFillers_[frame.link])) * fillers_.stride;
    return chord.alongArc(std::max(1.0F, spanPerLength * left), ends_.turn).unit();
}

/// A branch that leaves a cycle inwards has nowhere to go.
float SocketChainSearch::inwardFactorOf(const Move& move, int doors) const {
    return closes() && (ends_.turn > 0 ? move.spareLeft : move.spareRight) < doors ? chanceOutOfTurn : 1;
}

/// A factor on the weight of a graph room whose place is not known yet.
float SocketChainSearch::weightOfRoom(const Frame& frame, const Move& move, Direction heading) const {
    return directionFactor(heading.dot(move.direction), biasInCycle) *
           inwardFactorOf(move, templates_.doorsOfSpec[linkOf(frame).spec] - move.doorsInWalls());
}

/// A factor on the weight of a graph room that needs so many more doors. It is small if too few of its other
/// sockets have open space in front of them.
float SocketChainSearch::spaceFactorOf(const Frame& frame, const Move& move, int doors) const {
    const std::span<const Socket> sockets = move.shape->sockets;
    const float inwardFactor = inwardFactorOf(move, doors);
    constexpr float stridesOfOpenSpace = 3;
    const int depth = static_cast<int>(stridesOfOpenSpace * fillers_.stride) + 1;
    // Sockets that face backwards are ignored, and the more of them the stronger the bias is.
    for (int index = 0; index < std::ssize(sockets) && doors > 0; ++index) {
        const Point step = stepTowards(sockets[index].side);
        if (index == move.entry || index == move.exit ||
            (!closes() && ends_.heading.dot(Direction::of(step)) < ends_.bias - 1))
            continue;
        const Rect near = sockets[index].beyond().moved(frame.cursor.cell + move.origin);
        doors -= board_.isEmpty(near.united(near.moved(step * depth)), floorOf(frame, true)) ? 1 : 0;
    }
    return inwardFactor * (doors > 1   ? chanceIfHemmedIn * chanceIfHemmedIn
                           : doors > 0 ? chanceIfHemmedIn
                                       : 1);
}

void SocketChainSearch::listMoves(Frame& frame, bool isGraphRoom, Direction heading) {
    const std::span<const Move> moves = movesAt(frame, isGraphRoom);
    if (moves.empty())
        return;
    const Demands demands = demandsAt(frame, isGraphRoom);
    const float bias = closes() ? biasInCycle : ends_.bias;
    const float due = isGraphRoom == (frame.fillers >= wantedFillers_[frame.link]) ? 1 : chanceOutOfTurn;
    const int doors = isGraphRoom ? templates_.doorsOfSpec[linkOf(frame).spec] : 0;
    const bool seeksStairs = !isGraphRoom && templates_.endsWithStairs(problem_, linkOf(frame).step);
    for (int index = 0; index < std::ssize(moves); ++index) {
        const Move& move = moves[index];
        if (ruleOut(move, demands))
            continue;
        float chance = due * move.chance * directionFactor(heading.dot(move.direction), bias);
        if (seeksStairs && isStairs(move.exit) != (frame.fillers + 1 >= wantedFillers_[frame.link]))
            chance *= chanceOutOfTurn;
        if (const int doorsLeft = doors - move.doorsInWalls(); doorsLeft > 0)
            chance *= spaceFactorOf(frame, move, doorsLeft);
        chance *= demands.preference.factorFor(*move.shape);
        frame.sampler.add(2 * index + (isGraphRoom ? 1 : 0), chance);
    }
}

int SocketChainSearch::floorOf(const Frame& frame, bool isGraphRoom) const {
    const LinkConstraints& link = linkOf(frame);
    return templates_
        .floorOfSpec[isGraphRoom ? link.step.end(problem_) : problem_.links[link.step.link].from];
}

Probe SocketChainSearch::probeOf(const Frame& frame, const Move& move, bool isGraphRoom,
                                 Rejection rejection) const {
    return {opposite(sideOf(frame.cursor.port)),
            Rect::at(frame.cursor.cell + move.origin, move.shape->size()),
            rejection.piece,
            rejection.obstacle,
            move.shape->room.orientation,
            move.shape->room.prefab,
            0,
            floorOf(frame, isGraphRoom)};
}

int SocketChainSearch::tryMove(const Frame& frame, const Move& move, bool isGraphRoom, Random& random) {
    const LinkConstraints& link = linkOf(frame);

    const Piece piece{
        .shape = move.shape,
        .origin = frame.cursor.cell + move.origin,
        .floor = floorOf(frame, isGraphRoom),
        .spec = isGraphRoom ? link.spec : none,
        .chain = ends_.chain,
        .anchor = frame.anchor,

        .step = link.step,
        .isGate = link.step.backwards ? frame.fillers == 0 : isGraphRoom,
        .used = move.openings(),
        .doorsToCome = isGraphRoom ? templates_.doorsOfSpec[link.spec] - move.doorsInWalls() : 0,
        .roles =
            move.shape->doorChoices.empty() ? DoorRoles() : rolesOf(move, demandsAt(frame, isGraphRoom))};
    Rejection rejection{ends_.goal.piece, Obstacle::WallsIn};
    const bool blocksGoal =
        closes() && !isStairs(ends_.goal.socket) && piece.floor == board_[ends_.goal.piece].floor &&
        piece.takesPartOf(board_.clearanceOf(ends_.goal)) &&
        !arrives({frame.cursor.cell + move.next.cell, move.next.port}, frame.link + (isGraphRoom ? 1 : 0),
                 isGraphRoom ? 0 : frame.fillers + 1, *move.shape);
    const int id = blocksGoal ? none : board_.place(piece, random, rejection);
    probes_.push_back(probeOf(frame, move, isGraphRoom, id == none ? rejection : Rejection()));
    return id;
}

bool SocketChainSearch::advance(Random& random) {
    probes_.clear();
    latestFrame_ = pieces_.size();
    hasRouterFailed_ = false;
    Frame& frame = frames_[latestFrame_];
    if (const LinkConstraints& link = linkOf(frame); link.corridor != nullptr)
        return link.spec == none ? closeWithCorridor(frame, random) : advanceByCorridor(frame, random);
    while (!frame.sampler.empty() && frame.probes < problem_.exitTries &&
           frame.placed < mostPiecesPerSocket) {
        const int drawn = frame.sampler.draw(random);
        const bool isGraphRoom = drawn % 2 == 1;
        const Move& move = movesAt(frame, isGraphRoom)[drawn / 2];
        ++frame.probes;
        if (const int id = tryMove(frame, move, isGraphRoom, random); id != none) {
            ++frame.placed;
            pieces_.push_back(id);
            if (isGraphRoom)
                quotas_.count(linkOf(frame).spec, 1);
            open({id, move.exit}, frame.link + (isGraphRoom ? 1 : 0), isGraphRoom ? 0 : frame.fillers + 1,
                 random);
            return true;
        }
    }
    return false;
}

bool SocketChainSearch::retreat() {
    if (pieces_.empty())
        return false;
    if (const int spec = board_[pieces_.back()].spec; spec != none)
        quotas_.count(spec, -1);
    board_.remove(pieces_.back());
    pieces_.pop_back();
    // A room goes with the corridor that was routed to it.
    return pieces_.empty() || !board_[pieces_.back()].shape->room.corridor || retreat();
}

void SocketChainSearch::abandon() {
    while (!pieces_.empty())
        retreat();
}

void SocketChainSearch::listRuledOut(const Frame& frame, bool isGraphRoom, std::vector<Probe>& probes) const {
    for (const Move& move :
         linkOf(frame).corridor == nullptr ? movesAt(frame, isGraphRoom) : std::span<const Move>()) {
        const Demands demands = demandsAt(frame, isGraphRoom);
        const std::optional<Obstacle> obstacle = ruleOut(move, demands);
        if (!obstacle || obstacle == Obstacle::NoSocket)
            continue;
        Probe& probe = probes.emplace_back(
            probeOf(frame, move, isGraphRoom,
                    {obstacle == Obstacle::OutOfReach ? ends_.goal.piece : frame.anchor.piece, *obstacle}));
        if (obstacle == Obstacle::OutOfReach)
            probe.amount = demands.next->reach->missOf(move.next.port, demands.toGoal - move.next.cell);
        else if (obstacle == Obstacle::Quota)
            probe.amount = board_.quotaAgainst(*move.shape) == none ? frame.roomPreference.quota
                                                                    : board_.quotaAgainst(*move.shape);
    }
}

void SocketChainSearch::describe(PlannerState& state) const {
    const Frame& frame = frames_[latestFrame_];
    const LinkConstraints& link = linkOf(frame);
    const bool hasPlaced = pieces_.size() > latestFrame_;
    const Socket socket = board_[frame.anchor.piece].socketAt(frame.anchor.socket);
    state.room = {.spec = hasPlaced ? board_[pieces_.back()].spec
                          : frame.fillers < link.leastFillers && link.corridor == nullptr ? none
                                                                                          : link.spec,
                  .link = link.step.link};
    state.anchor = frame.anchor.piece;
    state.probes = probes_;
    const int floor = board_[frame.anchor.piece].floor;
    state.openEnd = {.socket = socket, .floor = floor};
    if (closes()) {
        state.openEnd->goal = board_[ends_.goal.piece].socketAt(ends_.goal.socket);
        state.openEnd->floorOfGoal = board_[ends_.goal.piece].floor;
    }
    if (hasRouterFailed_ && !hasPlaced)
        describeRouting(state);
    if (hasPlaced || frame.placed > 0 || (link.corridor != nullptr && !probes_.empty()))
        return;

    std::vector<Probe> ruledOut;
    for (const bool isGraphRoom : {false, true})
        listRuledOut(frame, isGraphRoom, ruledOut);
    // The nearest misses say the most.
    std::ranges::stable_sort(ruledOut, [](const Probe& one, const Probe& other) {
        return std::tuple(other.obstacle, one.amount == 0, one.amount) <
               std::tuple(one.obstacle, other.amount == 0, other.amount);
    });
    constexpr std::ptrdiff_t mostShown = 3;
    state.probes.insert(state.probes.end(), ruledOut.begin(),
                        ruledOut.begin() + std::min(mostShown, std::ssize(ruledOut)));
    if (!state.probes.empty())
        return;
    Probe& probe = state.probes.emplace_back(
        Probe{socket.side, socket.beyond(), frame.anchor.piece, Obstacle::NoSocket, {}, {}, 0, floor});
    if (link.spec == none && frame.fillers + 1 == std::ssize(link.stages)) {
        const Point off = goal_.cell - frame.cursor.cell;
        probe = {socket.side,
                 socket.beyond(),
                 ends_.goal.piece,
                 Obstacle::OutOfReach,
                 {},
                 {},
                 frame.cursor.port == goal_.port ? std::abs(off.x) + std::abs(off.y) : 0,
                 floor};
    }
}

} // namespace mortar
