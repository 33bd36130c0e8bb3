#include "libcore/layout/backtrack/sockets/socket_chain_search.h"

namespace mortar {
namespace {

// Found by a search over the benchmark's recipes, for the most layouts a second.
/// A chain that goes by right angles spans less than its length.
constexpr float arcOfEachTile = 0.78F;
constexpr float pullRoundCycle = 0.93F;
/// Of a room where a filler is due, and the other way round.
constexpr float chanceOutOfTurn = 0.04F;
/// Of a room, for each door to come that would have no open space before it.
constexpr float chanceIfHemmedIn = 0.06F;
constexpr float favourOfQuota = 1000;
/// How many pieces stand in turn at one place, before the fault is looked for further back.
constexpr int mostBranchings = 2;

} // namespace

Chain::Chain(const Recipe& recipe, const PrefabShapes& shapes, Moves& moves, PieceBoard& board,
             QuotaSteering& quotas)
    : recipe_(recipe), shapes_(shapes), fillers_(moves.through(shapes.fillerPool)), board_(board),
      quotas_(quotas) {}

void Chain::begin(const Course& course, Random& random) {
    course_ = course;
    pieces_.clear();
    probes_.clear();
    latestFrame_ = 0;
    if (closes())
        goal_ = {board_[course.goal.piece].socketAt(course.goal.socket).cell,
                 board_[course.goal.piece].shape->ports[course.goal.socket]};
    const Route& route = *course.route;
    wantedFillers_.resize(route.size());
    lengthLeft_.assign(route.size() + 1, 0);
    plannedLength_ = 0;
    for (auto leg = std::ssize(route) - 1; leg >= 0; --leg) {
        const int most = static_cast<int>(route[leg].stages.size()) - 1;
        wantedFillers_[leg] = random.chance(course.stretch) ? most
                              : course.thrift > 0 && random.chance(course.thrift)
                                  ? route[leg].leastFillers
                                  : random.between(route[leg].leastFillers, most);
        plannedLength_ += wantedFillers_[leg] + 1;
        lengthLeft_[leg] = lengthLeft_[leg + 1] + static_cast<float>(wantedFillers_[leg]) * fillers_.stride +
                           (route[leg].spec == none ? 0 : route[leg].rooms->stride);
    }
    open(course.start, 0, 0, random);
}

bool Chain::arrives(const Cursor& cursor, int leg, int fillers, const PrefabShape& last) const {
    const RouteLeg& closing = (*course_.route)[leg];
    return closing.spec == none && cursor == goal_ && fillers >= closing.leastFillers &&
           !(recipe_.noRepeats && last.prefab() == board_[course_.goal.piece].shape->prefab());
}

void Chain::open(SocketRef anchor, int leg, int fillers, Random& random) {
    frames_.resize(std::max(frames_.size(), pieces_.size() + 1));
    Frame& frame = frames_[pieces_.size()];
    frame.anchor = anchor;
    isFinished_ = anchor.socket == none;
    if (isFinished_)
        return;
    const Piece& piece = board_[anchor.piece];
    frame.cursor = {piece.socketAt(anchor.socket).beyond().origin(),
                    mateOf(piece.shape->ports[anchor.socket])};
    frame.leg = leg;
    frame.fillers = fillers;
    frame.probes = frame.placed = 0;
    isFinished_ = arrives(frame.cursor, leg, fillers, *piece.shape);
    if (isFinished_)
        return;
    frame.fillerUrge = quotas_.urgeFor(none, random);
    frame.roomUrge =
        legOf(frame).spec == none ? QuotaSteering::Urge() : quotas_.urgeFor(legOf(frame).spec, random);
    frame.sampler.clear();
    const Direction heading = steer(frame);
    for (const bool isRoom : {false, true})
        listMoves(frame, isRoom, heading);
}

std::span<const Move> Chain::movesAt(const Frame& frame, bool isRoom) const {
    const RouteLeg& leg = legOf(frame);
    if (isRoom ? leg.spec == none || frame.fillers < leg.leastFillers ||
                     !leg.lastSides.contains(sideOf(frame.cursor.port))
               : frame.fillers + 1 == std::ssize(leg.stages))
        return {};
    return (isRoom ? *leg.rooms : fillers_).byPort[frame.cursor.port];
}

Chain::Demands Chain::demandsAt(const Frame& frame, bool isRoom) const {
    Demands demands{.toGoal = goal_.cell - frame.cursor.cell,
                    .urge = isRoom ? frame.roomUrge : frame.fillerUrge};
    if (recipe_.noRepeats)
        demands.before = board_[frame.anchor.piece].shape->prefab();
    if (!isRoom) {
        demands.next = &legOf(frame).stages[frame.fillers + 1];
    } else if (closes()) {
        const RouteLeg& onward = (*course_.route)[frame.leg + 1];
        demands.next = onward.stages.data();
        demands.nextSides = opposites(sidesAtStart(recipe_, onward.step));
    }
    return demands;
}

inline std::optional<Obstacle> Chain::ruleOut(const Move& move, const Demands& demands) const {
    if (const Stage* next = demands.next) {
        if (!(*next->entries)[move.next.port] || !demands.nextSides.contains(sideOf(move.next.port)))
            return Obstacle::NoSocket;
        if (next->reach != nullptr && !next->reach->allows(move.next.port, demands.toGoal - move.next.cell))
            return Obstacle::OutOfReach;
    }
    if ((!move.shape->quotas.empty() && board_.quotaAgainst(*move.shape) != none) ||
        (demands.urge.isLastChance && !demands.urge.isMetBy(*move.shape)))
        return Obstacle::Quota;
    return move.shape->prefab() == demands.before ? std::optional(Obstacle::Repeat) : std::nullopt;
}

Direction Chain::steer(const Frame& frame) const {
    if (!closes())
        return course_.heading;
    const Point approach = stepTowards(sideOf(goal_.port));
    const Direction chord =
        Direction::of(goal_.cell - frame.cursor.cell) + Direction::of(approach).scaled(fillers_.stride);
    const float left =
        lengthLeft_[frame.leg] -
        static_cast<float>(std::min(frame.fillers, wantedFillers_[frame.leg])) * fillers_.stride;
    return chord.alongArc(std::max(1.0F, arcOfEachTile * left), course_.turn).unit();
}

/// Falls for each door to come that has no socket with open space before it.
float Chain::outlookOf(const Frame& frame, const Move& move, int doors) const {
    const std::span<const Socket> sockets = move.shape->shape.sockets();
    // A branch that leaves a cycle inwards has nowhere to go.
    const float round =
        closes() && (course_.turn > 0 ? move.spareLeft : move.spareRight) < doors ? chanceOutOfTurn : 1;
    const int depth = static_cast<int>(3 * fillers_.stride) + 1;
    for (int index = 0; index < std::ssize(sockets) && doors > 0; ++index) {
        const Point step = stepTowards(sockets[index].side);
        if (index == move.entry || index == move.exit ||
            (!closes() && course_.heading.dot(Direction::of(step)) < course_.pull - 1))
            continue;
        const Rect near = sockets[index].beyond().moved(frame.cursor.cell + move.origin);
        doors -= board_.isEmpty(near.united(near.moved({step.x * depth, step.y * depth}))) ? 1 : 0;
    }
    return round * (doors > 1 ? chanceIfHemmedIn * chanceIfHemmedIn : doors > 0 ? chanceIfHemmedIn : 1);
}

void Chain::listMoves(Frame& frame, bool isRoom, Direction heading) {
    const std::span<const Move> moves = movesAt(frame, isRoom);
    if (moves.empty())
        return;
    const Demands demands = demandsAt(frame, isRoom);
    const float pull = closes() ? pullRoundCycle : course_.pull;
    const float due = isRoom == (frame.fillers >= wantedFillers_[frame.leg]) ? 1 : chanceOutOfTurn;
    const int branches = isRoom ? shapes_.doorsOfSpec[legOf(frame).spec] - (closes() ? 2 : 1) : 0;
    for (int index = 0; index < std::ssize(moves); ++index) {
        const Move& move = moves[index];
        if (ruleOut(move, demands))
            continue;
        float chance = due * move.chance * favour(heading.dot(move.lean), pull);
        if (branches > 0)
            chance *= outlookOf(frame, move, branches);
        if (demands.urge.quota != none && demands.urge.isMetBy(*move.shape))
            chance *= favourOfQuota;
        frame.sampler.add(2 * index + (isRoom ? 1 : 0), chance);
    }
}

Probe Chain::probeOf(const Frame& frame, const Move& move, Refusal refusal) const {
    return {opposite(sideOf(frame.cursor.port)),
            Rect::at(frame.cursor.cell + move.origin, move.shape->shape.size()),
            refusal.piece,
            refusal.obstacle,
            move.shape->shape.room().orientation,
            move.shape->prefab()};
}

int Chain::tryMove(const Frame& frame, const Move& move, bool isRoom, Random& random) {
    const RouteLeg& leg = legOf(frame);
    const int doors = move.exit == none ? 1 : 2;
    const Piece piece{.shape = move.shape,
                      .origin = frame.cursor.cell + move.origin,
                      .spec = isRoom ? leg.spec : none,
                      .run = course_.run,
                      .anchor = frame.anchor,
                      .entry = move.entry,
                      .step = leg.step,
                      .isGate = leg.step.backwards ? frame.fillers == 0 : isRoom,
                      .used = 1U << move.entry | (move.exit == none ? 0 : 1U << move.exit),
                      .doorsToCome = isRoom ? shapes_.doorsOfSpec[leg.spec] - doors : 0};
    Refusal refusal{course_.goal.piece, Obstacle::WallsIn};
    const bool blocksGoal =
        closes() && piece.takesPartOf(board_.porchOf(course_.goal)) &&
        !arrives({frame.cursor.cell + move.next.cell, move.next.port}, frame.leg + (isRoom ? 1 : 0),
                 isRoom ? 0 : frame.fillers + 1, *move.shape);
    const int id = blocksGoal ? none : board_.place(piece, random, refusal);
    probes_.push_back(probeOf(frame, move, id == none ? refusal : Refusal()));
    return id;
}

bool Chain::advance(Random& random) {
    probes_.clear();
    latestFrame_ = pieces_.size();
    Frame& frame = frames_[latestFrame_];
    while (!frame.sampler.empty() && frame.probes < recipe_.exitTries && frame.placed < mostBranchings) {
        const int drawn = frame.sampler.draw(random);
        const bool isRoom = drawn % 2 == 1;
        const Move& move = movesAt(frame, isRoom)[drawn / 2];
        ++frame.probes;
        if (const int id = tryMove(frame, move, isRoom, random); id != none) {
            ++frame.placed;
            pieces_.push_back(id);
            if (isRoom)
                quotas_.count(legOf(frame).spec, 1);
            open({id, move.exit}, frame.leg + (isRoom ? 1 : 0), isRoom ? 0 : frame.fillers + 1, random);
            return true;
        }
    }
    return false;
}

bool Chain::retreat() {
    if (pieces_.empty())
        return false;
    if (const int spec = board_[pieces_.back()].spec; spec != none)
        quotas_.count(spec, -1);
    board_.remove(pieces_.back());
    pieces_.pop_back();
    return true;
}

void Chain::abandon() {
    while (!pieces_.empty())
        retreat();
}

void Chain::listRuledOut(const Frame& frame, bool isRoom, std::vector<Probe>& probes) const {
    for (const Move& move : movesAt(frame, isRoom)) {
        const Demands demands = demandsAt(frame, isRoom);
        const std::optional<Obstacle> obstacle = ruleOut(move, demands);
        if (!obstacle || obstacle == Obstacle::NoSocket)
            continue;
        Probe& probe = probes.emplace_back(
            probeOf(frame, move,
                    {obstacle == Obstacle::OutOfReach ? course_.goal.piece : frame.anchor.piece, *obstacle}));
        if (obstacle == Obstacle::OutOfReach)
            probe.amount = demands.next->reach->missOf(move.next.port, demands.toGoal - move.next.cell);
        else if (obstacle == Obstacle::Quota)
            probe.amount = board_.quotaAgainst(*move.shape) == none ? frame.roomUrge.quota
                                                                    : board_.quotaAgainst(*move.shape);
    }
}

void Chain::describe(PlannerState& state) const {
    const Frame& frame = frames_[latestFrame_];
    const RouteLeg& leg = legOf(frame);
    const bool hasPlaced = pieces_.size() > latestFrame_;
    const Socket socket = board_[frame.anchor.piece].socketAt(frame.anchor.socket);
    state.room = {.spec = hasPlaced                          ? board_[pieces_.back()].spec
                          : frame.fillers < leg.leastFillers ? none
                                                             : leg.spec,
                  .link = leg.step.link};
    state.anchor = frame.anchor.piece;
    state.probes = probes_;
    state.openEnd = {socket, shapes_.kindOf(frame.cursor.port)};
    if (closes())
        state.openEnd->goal = board_[course_.goal.piece].socketAt(course_.goal.socket);
    if (hasPlaced || frame.placed > 0)
        return;

    std::vector<Probe> ruledOut;
    for (const bool isRoom : {false, true})
        listRuledOut(frame, isRoom, ruledOut);
    // The nearest misses say the most.
    std::stable_sort(ruledOut.begin(), ruledOut.end(), [](const Probe& one, const Probe& other) {
        return std::tuple(other.obstacle, one.amount == 0, one.amount) <
               std::tuple(one.obstacle, other.amount == 0, other.amount);
    });
    constexpr std::ptrdiff_t mostShown = 3;
    state.probes.insert(state.probes.end(), ruledOut.begin(),
                        ruledOut.begin() + std::min(mostShown, std::ssize(ruledOut)));
    if (!state.probes.empty())
        return;
    Probe& probe = state.probes.emplace_back(
        Probe{socket.side, socket.beyond(), frame.anchor.piece, Obstacle::NoSocket});
    if (leg.spec == none && frame.fillers + 1 == std::ssize(leg.stages)) {
        const Point off = goal_.cell - frame.cursor.cell;
        probe = {socket.side,
                 socket.beyond(),
                 course_.goal.piece,
                 Obstacle::OutOfReach,
                 {},
                 {},
                 frame.cursor.port == goal_.port ? std::abs(off.x) + std::abs(off.y) : 0};
    }
}

} // namespace mortar
