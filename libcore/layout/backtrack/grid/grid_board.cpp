#include "libcore/layout/backtrack/grid/grid_board.h"

#include <cassert>

namespace mortar {

GridBoard::GridBoard(const LayoutProblem& problem, const std::vector<Chain>& chains,
                     std::span<const Room> kept)
    : problem_(problem), stepsFrom_(stepsFromEachRoom(problem)), slotOfSpec_(problem.rooms.size(), none),
      links_(problem.links.size()), emptyBounds_(problem.box, kept), bounds_(emptyBounds_) {
    const auto addRoom = [this](int spec, int link, int chain) {
        slotOfSpec_[spec] = sizeOf(slots_);
        slots_.push_back({.spec = spec, .link = link, .chain = chain, .doors = sizeOf(stepsFrom_[spec])});
    };
    for (int spec = 0; spec < std::max<std::ptrdiff_t>(1, std::ssize(kept)); ++spec)
        addRoom(spec, none, 0);
    for (int chain = 0; chain < std::ssize(chains); ++chain) {
        for (const LinkStep step : chains[chain].links) {
            const int fillers = problem.links[step.link].mostFillers;
            links_[linkOrder_.emplace_back(step.link)] = {step, sizeOf(slots_), sizeOf(doors_)};
            slots_.insert(slots_.end(), fillers, {.link = step.link, .chain = chain, .doors = 2});
            doors_.resize(doors_.size() + fillers + 1);
            if (slotOfSpec_[step.end(problem)] == none)
                addRoom(step.end(problem), step.link, chain);
        }
    }
}

void GridBoard::clear() {
    occupancy_.clear();
    bounds_ = emptyBounds_;
    fillersOfSize_ = {};
    for (Slot& slot : slots_)
        slot.placement.shape = nullptr;
    for (LinkDoors& link : links_)
        link.made = 0;
}

void GridBoard::put(int slot, const Placement& placement) {
    assert(!isPlaced(slot));
    slots_[slot].placement = placement;
    slots_[slot].doorsToCome = slots_[slot].doors;
    occupancy_.add(slot, *placement.shape, placement.origin);
    bounds_.count(placement.box(), 1);
    if (const int size = placement.shape->sizeClass; size != none)
        ++fillersOfSize_[size];
}

void GridBoard::remove(int slot) {
    assert(isPlaced(slot));
    Placement& placement = slots_[slot].placement;
    occupancy_.remove(*placement.shape, placement.origin);
    bounds_.count(placement.box(), -1);
    if (const int size = placement.shape->sizeClass; size != none)
        --fillersOfSize_[size];
    placement.shape = nullptr;
}

void GridBoard::addDoor(const PendingDoor& pending, const Socket& socket) {
    LinkDoors& link = links_[pending.step.link];
    doors_[link.firstDoor + link.made++] = {pending.from, pending.to, &socket};
    --slots_[pending.from].doorsToCome;
    --slots_[pending.to].doorsToCome;
}

void GridBoard::removeDoor(int link) {
    assert(links_[link].made > 0);
    const MadeDoor& door = doors_[links_[link].firstDoor + --links_[link].made];
    ++slots_[door.from].doorsToCome;
    ++slots_[door.to].doorsToCome;
}

Probe GridBoard::tryToPlace(const PendingDoor& pending, const Placement& placement,
                            const PendingDoor& closing) {
    const auto blocked = [&placement](int other, Obstacle obstacle) {
        return Probe{placement.exit->side, placement.box(), other, obstacle};
    };
    if (const int owner = occupancy_.roomOver(*placement.shape, placement.origin); owner != none)
        return blocked(owner, Obstacle::Overlap);
    if (!bounds_.allows(placement.box()))
        return blocked(pending.from, Obstacle::Outside);
    put(pending.to, placement);
    addDoor(pending, *placement.exit);
    const bool isJoined = closing.to == none || tryToJoin(closing);
    const int walledIn = !isJoined                ? none
                         : isWalledIn(pending.to) ? pending.to
                                                  : findWalledInNeighbour(placement);
    if (isJoined && walledIn == none)
        return {placement.exit->side, placement.box()};
    if (isJoined && closing.to != none)
        removeDoor(closing.step.link);
    removeDoor(pending.step.link);
    remove(pending.to);
    return !isJoined                ? blocked(closing.to, Obstacle::OutOfReach)
           : walledIn == pending.to ? blocked(pending.from, Obstacle::NoWayOn)
                                    : blocked(walledIn, Obstacle::WallsIn);
}

bool GridBoard::hasDoorAt(int slot, const Socket& socket) const {
    const Point cell = slots_[slot].placement.origin + socket.cell;
    const auto isOn = [&](int link) {
        const std::span made = std::span(doors_).subspan(links_[link].firstDoor, links_[link].made);
        return std::ranges::any_of(made, [&](const MadeDoor& door) {
            const Point first = slots_[door.from].placement.origin + door.socket->cell;
            return door.socket->side == socket.side ? first == cell
                                                    : door.socket->side == opposite(socket.side) &&
                                                          first == cell + stepTowards(socket.side);
        });
    };
    const std::span<const LinkStep> steps = stepsFrom(slot);
    return slots_[slot].spec == none
               ? isOn(slots_[slot].link)
               : std::ranges::any_of(steps, [&isOn](LinkStep step) { return isOn(step.link); });
}

bool GridBoard::tryToJoin(const PendingDoor& pending) {
    const Placement& from = slots_[pending.from].placement;
    const Placement& to = slots_[pending.to].placement;
    for (const Socket& own : from.shape->sockets) {
        const Point beyond = from.origin + own.cell + stepTowards(own.side);
        if (!to.box().contains(beyond) || !pending.sides.contains(own.side))
            continue;
        for (const Socket& facing : to.shape->on(opposite(own.side))) {
            if (to.origin + facing.cell == beyond && own.mates(facing) && !hasDoorAt(pending.from, own)) {
                addDoor(pending, own);
                return true;
            }
        }
    }
    return false;
}

bool GridBoard::isWalledIn(int slot) const {
    const Placement& placement = slots_[slot].placement;
    int missing = slots_[slot].doorsToCome;
    for (const Socket& socket : placement.shape->sockets) {
        if (missing == 0)
            return false;
        missing -= occupancy_.roomBeyond(socket, placement.origin) == none ? 1 : 0;
    }
    // A room that covers a socket may be the very one that a door is to lead to.
    for (const LinkStep step : stepsFrom(slot))
        if (const int other = slotOf(step.end(problem_));
            missing > 0 && isPlaced(other) && links_[step.link].made == 0 &&
            problem_.links[step.link].leastFillers == 0 && cellsBetween(placement.box(), boxOf(other)) == 0)
            --missing;
    return missing > 0;
}

int GridBoard::findWalledInNeighbour(const Placement& placement) const {
    int checked = none;
    for (const Rect& part : placement.shape->footprint) {
        const Rect box = part.moved(placement.origin);
        const auto wallsIn = [&](Point cell) {
            const int other = occupancy_.roomAt(cell);
            return other != none && slots_[other].doorsToCome > 0 && std::exchange(checked, other) != other &&
                   isWalledIn(other);
        };
        for (int x = box.x; x < box.right(); ++x)
            if (wallsIn({x, box.y - 1}) || wallsIn({x, box.bottom()}))
                return checked;
        for (int y = box.y; y < box.bottom(); ++y)
            if (wallsIn({box.x - 1, y}) || wallsIn({box.right(), y}))
                return checked;
    }
    return none;
}

const std::vector<int>& GridBoard::writeLayout(Layout& layout, Random& random) {
    idOf_.assign(slots_.size(), none);
    for (int index = 0; index < std::ssize(slots_); ++index) {
        if (!isPlaced(index))
            continue;
        const Slot& slot = slots_[index];
        idOf_[index] = sizeOf(layout.rooms);
        Room& room = layout.rooms.emplace_back(slot.placement.shape->room);
        room.box = slot.placement.box();
        room.spec = slot.spec;
        room.link = slot.link;
    }
    for (const int index : linkOrder_) {
        const LinkDoors& link = links_[index];
        for (const MadeDoor& made : std::span(doors_).subspan(link.firstDoor, link.made)) {
            Door& door = layout.doors.emplace_back();
            door.from = idOf_[made.from];
            door.to = idOf_[made.to];
            door.side = made.socket->side;
            door.cell = slots_[made.from].placement.origin + made.socket->cell;
            door.width = made.socket->width;
            door.position = FourDice(random).next();
            door.link = index;
            door.isGate = slots_[link.step.backwards ? made.from : made.to].spec != none;
            if (link.step.backwards)
                door.reverse();
        }
    }
    return idOf_;
}

} // namespace mortar
