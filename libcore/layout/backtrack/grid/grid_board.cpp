#include "libcore/layout/backtrack/grid/grid_board.h"

#include <cassert>

namespace mortar {

GridBoard::GridBoard(const SearchContext& context)
    : problem_(context.problem), stepsFrom_(stepsFromEachRoom(problem_)),
      slotOfSpec_(problem_.rooms.size(), none), links_(problem_.links.size()),
      lowestFloor_(context.floors.lowest), occupancies_(context.floors.count()),
      emptyBounds_(problem_, context.kept.rooms), bounds_(emptyBounds_) {
    const std::vector<Chain>& chains = context.chains;
    const std::vector<int>& floors = context.templates.floorOfSpec;
    const std::vector<int> cells = cellsForStairs(problem_);
    const auto addRoom = [&](int spec, int link, int chain) {
        const auto doors = std::ranges::count_if(stepsFrom_[spec],
                                                 [this](LinkStep step) { return step.rise(problem_) == 0; });
        slotOfSpec_[spec] = sizeOf(slots_);
        slots_.push_back({.spec = spec,
                          .link = link,
                          .chain = chain,
                          .floor = floors[spec],
                          .cellsForStairs = cells[spec],
                          .doors = static_cast<int>(doors)});
    };
    for (int spec = 0; spec < std::max(1, sizeOf(context.kept.rooms)); ++spec)
        addRoom(spec, none, 0);
    for (int chain = 0; chain < std::ssize(chains); ++chain) {
        for (const LinkStep step : chains[chain].links) {
            const Link& link = problem_.links[step.link];
            const int fillers = link.mostFillers;
            links_[linkOrder_.emplace_back(step.link)] = {step, sizeOf(slots_), sizeOf(doors_)};
            slots_.insert(slots_.end(), fillers,
                          {.link = step.link,
                           .chain = chain,
                           .floor = floors[link.from],
                           .doors = link.rise == 0 ? 2 : 0});
            doors_.resize(doors_.size() + fillers + 1);
            if (slotOfSpec_[step.end(problem_)] == none)
                addRoom(step.end(problem_), step.link, chain);
        }
    }
}

void GridBoard::clear() {
    std::ranges::for_each(occupancies_, &OccupancyGrid::clear);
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
    occupancies_[slots_[slot].floor - lowestFloor_].add(slot, *placement.shape, placement.origin);
    bounds_.count(placement.box(), slots_[slot].floor, 1);
    if (const int size = placement.shape->sizeClass; size != none)
        ++fillersOfSize_[size];
}

void GridBoard::remove(int slot) {
    assert(isPlaced(slot));
    Placement& placement = slots_[slot].placement;
    occupancies_[slots_[slot].floor - lowestFloor_].remove(*placement.shape, placement.origin);
    bounds_.count(placement.box(), slots_[slot].floor, -1);
    if (const int size = placement.shape->sizeClass; size != none)
        --fillersOfSize_[size];
    placement.shape = nullptr;
}

void GridBoard::countDoor(int link, const MadeDoor& door, int change) {
    if (problem_.links[link].rise != 0)
        return;
    slots_[door.from].doorsToCome -= change;
    slots_[door.to].doorsToCome -= change;
}

void GridBoard::addDoor(const PendingDoor& pending, const Socket* socket) {
    LinkDoors& link = links_[pending.step.link];
    countDoor(pending.step.link, doors_[link.firstDoor + link.made++] = {pending.from, pending.to, socket},
              1);
}

void GridBoard::removeDoor(int link) {
    assert(links_[link].made > 0);
    countDoor(link, doors_[links_[link].firstDoor + --links_[link].made], -1);
}

Probe GridBoard::tryToPlace(const PendingDoor& pending, const Placement& placement,
                            const PendingDoor& closing) {
    const int floor = slots_[pending.to].floor;
    const auto blocked = [&placement, floor](int other, Obstacle obstacle) {
        return Probe{.side = placement.side(),
                     .box = placement.box(),
                     .blockedBy = other,
                     .obstacle = obstacle,
                     .floor = floor};
    };
    if (const int owner = occupancyAt(pending.to).roomOver(*placement.shape, placement.origin); owner != none)
        return blocked(owner, Obstacle::Overlap);
    if (!bounds_.allows(placement.box(), floor))
        return blocked(pending.from, Obstacle::Outside);
    if (const int cells = slots_[pending.to].cellsForStairs;
        cells > 1 && placement.shape->room.openChunks() < cells)
        return blocked(pending.from, Obstacle::NoWayOn);
    put(pending.to, placement);
    addDoor(pending, placement.exit);
    const bool isJoined = closing.to == none || tryToJoin(closing);
    const int walledIn = !isJoined                ? none
                         : isWalledIn(pending.to) ? pending.to
                                                  : findWalledInNeighbour(pending.to);
    if (isJoined && walledIn == none)
        return {.side = placement.side(), .box = placement.box(), .floor = floor};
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
            if (door.socket == nullptr || slots_[door.from].floor != slots_[slot].floor)
                return false;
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
    if (isStairs(pending)) {
        const bool linesUp = from.linesUpWith(to);
        if (linesUp)
            addDoor(pending, nullptr);
        return linesUp;
    }
    for (const Socket& own : from.shape->sockets) {
        const Point beyond = from.origin + own.cell + stepTowards(own.side);
        if (!to.box().contains(beyond) || !pending.sides.contains(own.side))
            continue;
        for (const Socket& facing : to.shape->on(opposite(own.side))) {
            if (to.origin + facing.cell == beyond && own.mates(facing) && !hasDoorAt(pending.from, own)) {
                addDoor(pending, &own);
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
        missing -= occupancyAt(slot).roomBeyond(socket, placement.origin) == none ? 1 : 0;
    }
    // A room that covers a socket may be the very one that a door is to lead to.
    for (const LinkStep step : stepsFrom(slot))
        if (const int other = slotOf(step.end(problem_));
            missing > 0 && isPlaced(other) && links_[step.link].made == 0 && step.rise(problem_) == 0 &&
            problem_.links[step.link].leastFillers == 0 && cellsBetween(placement.box(), boxOf(other)) == 0)
            --missing;
    return missing > 0;
}

int GridBoard::findWalledInNeighbour(int slot) const {
    const Placement& placement = slots_[slot].placement;
    const OccupancyGrid& occupancy = occupancyAt(slot);
    int checked = none;
    for (const Rect& part : placement.shape->footprint) {
        const Rect box = part.moved(placement.origin);
        const auto wallsIn = [&](Point cell) {
            const int other = occupancy.roomAt(cell);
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

Point GridBoard::drawCellOfStairs(const MadeDoor& stairs, Random& random) const {
    const Placement& from = slots_[stairs.from].placement;
    const Placement& to = slots_[stairs.to].placement;
    Point drawn;
    int shared = 0;
    forEachPoint(from.box().intersected(to.box()), [&](Point cell) {
        if (from.isOpenAt(cell) && to.isOpenAt(cell) && random.below(++shared) == 0)
            drawn = cell;
    });
    return drawn;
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
        room.floor = slot.floor;
    }
    for (const int index : linkOrder_) {
        const LinkDoors& link = links_[index];
        for (const MadeDoor& made : std::span(doors_).subspan(link.firstDoor, link.made)) {
            Door& door = layout.doors.emplace_back();
            door.from = idOf_[made.from];
            door.to = idOf_[made.to];
            door.rise = slots_[made.to].floor - slots_[made.from].floor;
            if (door.isStairs()) {
                door.cell = drawCellOfStairs(made, random);
            } else {
                door.side = made.socket->side;
                door.cell = slots_[made.from].placement.origin + made.socket->cell;
                door.width = made.socket->width;
                door.position = FourDice(random).next();
            }
            door.link = index;
            door.isGate = slots_[link.step.backwards ? made.from : made.to].spec != none;
            if (link.step.backwards)
                door.reverse();
        }
    }
    return idOf_;
}

} // namespace mortar
