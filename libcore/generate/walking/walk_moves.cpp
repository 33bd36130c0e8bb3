// The part of `Walk` for a player with a body and a jump. It makes one of the choices that `Mover` lists at
// each beat, so whatever is done here is a move that the judge knows.

#include "libcore/generate/walking/walk.h"

namespace mortar {

Stance Walk::stanceAt(Point place, int gait, int* lock) const {
    const MoveMap& map = moves_->map();
    return mortar::stanceAt(place, moves_->movement().view, moves_->moverOf(gait).gait(), [&](Point tile) {
        const MoveMap::Cell& cell = map[map.cellAt(tile)];
        if (cell.door == none || !map.doors()[cell.door].isLocked ||
            lockGraph_.barrier(player_, {cell.door, map.doors()[cell.door].to}) != Barrier::Lock)
            return cell.terrain;
        if (lock != nullptr && tile.y <= place.y)
            *lock = cell.door;
        return Terrain::Solid;
    });
}

Rect Walk::body() const {
    return moves_ ? gait().bodyAt(position_) : cellAt(position_);
}

Names Walk::abilityInUse() const {
    return moves_ ? moves_->movement().abilitiesOf(1U << gait_) : Names();
}

Walk::Event Walk::tryStep(Side direction) {
    const Point next = position_ + stepTowards(direction);
    int lock = none;
    if (stanceAt(next, gait_, &lock).fits)
        return enter(next);
    if (lock == none)
        return Event::Blocked;
    latestKeys_ = gateOf(dungeon_.layout(), dungeon_.layout().doors[lock]).lock;
    return Event::Locked;
}

Walk::Event Walk::leap(Side direction) {
    const Point step = stepTowards(direction);
    Point place = position_ + step;
    for (int passed = 0; passed < gait().jumpLength && !stanceAt(place, gait_).fits; ++passed) {
        if (!stanceAt(place, gait_).isClear)
            break;
        place = place + step;
    }
    if (!stanceAt(place, gait_).fits)
        return tryStep(direction);
    const Point start = position_;
    Event event = Event::Moved;
    while (position_ != place) {
        const Point before = position_;
        event = std::max(event, enter(position_ + step));
        if (position_ == before) {
            putAt(start);
            break;
        }
    }
    return event;
}

Walk::Event Walk::move(Side direction) {
    if (isInAir())
        return Event::Moved;
    if (moves_->movement().view == Viewpoint::Top)
        return leap(direction);
    if (direction == Side::Top && !stanceAt(position_, gait_).climbs)
        return jump();
    takeOff_ = position_;
    const Event event = tryStep(direction);
    flight_ = Flight();
    landIfStanding();
    return event;
}

Walk::Event Walk::jump() {
    if (!moves_ || isInAir() || moves_->movement().view == Viewpoint::Top || gait().jumpHeight == 0)
        return Event::Blocked;
    takeOff_ = position_;
    flight_ = Flight{.isRising = true};
    return Event::Moved;
}

Walk::Event Walk::fly(std::optional<Side> steering) {
    if (!flight_)
        return Event::Moved;
    Flight& flight = *flight_;
    const Point before = position_;
    Event event = Event::Moved;
    const auto advance = [&](Side side) {
        const Point from = position_;
        const Event happened = tryStep(side);
        event = happened == Event::Blocked ? event : std::max(event, happened);
        return position_ != from;
    };
    if (!flight.isRising) {
        if (!advance(Side::Bottom)) {
            // Nobody enters a hazard: the player has died, and tries again.
            flight_.reset();
            putAt(takeOff_);
            return Event::Fell;
        }
        flight.beat = gait().beatAfter(flight.beat);
    } else if (steering != Side::Bottom && advance(Side::Top)) {
        ++flight.beat;
    }
    if (position_ != before)
        flight.sideways = gait().sidewaysOn(flight.beat);
    if (flight.isRising && (position_ == before || flight.beat == gait().jumpHeight)) {
        flight.isRising = false;
        flight.sideways += flight.beat > 0 ? 1 : 0;
    }
    while (steering && !isHorizontal(*steering) && flight.sideways > 0 &&
           (flight.isRising || !stanceAt(position_, gait_).stands) && advance(*steering))
        --flight.sideways;
    if (!flight.isRising)
        landIfStanding();
    return event;
}

void Walk::landIfStanding() {
    if (!stanceAt(position_, gait_).stands)
        return;
    flight_.reset();
    const int ledge = moves_->ledgeAt(gait_, moves_->map().cellAt(position_));
    isStuck_ = isStuck_ || (ledge != none && !mayReachExit_[ledge]);
}

Walk::Event Walk::useAbility() {
    if (const std::optional<Event> event = takeStairs())
        return *event;
    if (!moves_ || isInAir())
        return Event::Blocked;
    const GaitSet owned = moves_->movement().gaitsOf(keys());
    for (const MoveGraph::Edge& edge : moves_->edges()) {
        if (edge.start != moves_->map().cellAt(position_) || !moves_->suits(edge, owned))
            continue;
        gait_ = (*moves_)[edge.to].gait;
        return enter(moves_->map()[edge.end].at);
    }
    const int gaits = sizeOf(moves_->movement().abilities) + 1;
    for (int gait = (gait_ + 1) % gaits; gait != gait_; gait = (gait + 1) % gaits) {
        if (hasBit(owned, gait) && stanceAt(position_, gait).stands) {
            gait_ = gait;
            moveTo(position_);
            return Event::Moved;
        }
    }
    return Event::Blocked;
}

void Walk::putAt(Point place) {
    player_.room = rooms_.atTile(place);
    moveTo(place);
}

} // namespace mortar
