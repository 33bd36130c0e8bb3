#include "libcore/generate/walking/walk.h"

#include "libcore/generate/walking/tile_walker.h"
#include "libcore/verify/locks/searches.h"
#include "libcore/verify/locks/shortest_walk.h"

namespace mortar {

Walk::Walk(Dungeon dungeon, int door)
    : dungeon_(std::move(dungeon)), rooms_(dungeon_.layout()),
      lockGraph_(lockGraphOf(dungeon_.layout()).withSideRooms(Skipping::SingleKeys)),
      player_(lockGraph_.newPlayer()) {
    // Objects are drawn in order, and the player goes over all others.
    std::vector<MapObject>& objects = dungeon_.contents.objects;
    std::ranges::stable_partition(objects, [](const MapObject& object) { return object.type != playerType; });
    if (dungeon_.recipe.searchesMoves()) {
        moves_ = std::make_shared<const MoveGraph>(moveGraphOf(dungeon_));
        const MapObject* exit = dungeon_.objectOf(exitType);
        const int goal =
            exit == nullptr ? none : moves_->ledgeAt(placeOf(*exit), moves_->movement().allGaits());
        mayReachExit_ = goal == none ? std::vector<bool>(moves_->size())
                                     : moves_->digraphOf([](const MoveGraph::Edge& /*edge*/) { return true; })
                                           .reversed()
                                           .reachableFrom({goal});
    }
    takeKeys(cellAt(objects.back().box.origin()));
    if (door == none || moves_)
        moveTo(objects.back().box.origin());
    else
        goToDoor(dungeon_.layout().doors[door]);
}

void Walk::goToDoor(const Door& start) {
    const auto takeAllKeys = [this] {
        for (const MapObject& object : std::vector(dungeon_.contents.objects))
            if (object.type == keyType && object.room == player_.room)
                takeKeys(cellAt(object.box.origin()));
    };
    const LockGraph careful = lockGraphOf(dungeon_.layout());
    takeAllKeys();
    for (const Step step : shortestWalk(careful, careful.newPlayer(), start.from).value_or(Steps())) {
        pass(step);
        takeAllKeys();
    }
    player_.room = start.from;
    const Rect gap = dungeon_.layout().tilesOf(start);
    if (start.isStairs()) {
        moveTo(gap.origin());
        return;
    }
    Point tile = gap.origin();
    while (gap.contains(tile))
        tile = tile - stepTowards(start.side);
    // A prefab may be no deeper than its door.
    if (dungeon_.contents.kindAt(tile).terrain == Terrain::Solid)
        tile = tile + stepTowards(start.side);
    moveTo(tile);
}

Walk::Event Walk::step(Side direction) {
    const bool isSideOn = moves_ && moves_->movement().view == Viewpoint::Side;
    if (const std::optional<Event> event = isSideOn && isHorizontal(direction) ? takeStairs() : std::nullopt)
        return *event;
    const Point before = position_;
    const Event event = walkTowards(direction);
    return isSideOn || position_ == before ? event : std::max(event, takeStairs().value_or(event));
}

std::optional<Walk::Event> Walk::takeStairs() {
    const Layout& layout = dungeon_.layout();
    const auto stairs = std::ranges::find_if(dungeon_.contents.objects, [this](const MapObject& object) {
        return object.door != none && object.box.contains(position_);
    });
    if (stairs == dungeon_.contents.objects.end() || isInAir())
        return std::nullopt;
    const Door& door = layout.doors[stairs->door];
    const bool isInFrom = stairs->room == door.from;
    // The foot of a pit is plain floor.
    if (!isInFrom && gateOf(layout, door).way == Way::Forward)
        return std::nullopt;
    return std::max(Event::TookStairs,
                    enter((isInFrom ? layout.farTilesOf(door) : layout.nearTilesOf(door)).origin()));
}

Walk::Event Walk::walkTowards(Side direction) {
    if (moves_)
        return move(direction);
    const Point next = position_ + stepTowards(direction);
    const TileKind& ground = dungeon_.contents.kindAt(next);
    if (ground.terrain == Terrain::Solid)
        return Event::Blocked;
    const Event event = enter(next);
    if (position_ != next || ground.terrain != Terrain::Hazard)
        return event;
    const bool isWater = dungeon_.contents.tiles[next] == Tile::Water;
    spikes_ += isWater ? 0 : 1;
    return std::max(event, isWater ? Event::Waded : Event::HitSpikes);
}

Walk::Event Walk::enter(Point next) {
    Event event = Event::Moved;
    if (const std::optional<Step> door = doorAhead(next)) {
        latestKeys_ = gateOf(dungeon_.layout(), dungeon_.layout().doors[door->door]).lock;
        if (const Barrier barrier = lockGraph_.barrier(player_, *door); barrier != Barrier::None)
            return barrier == Barrier::Lock ? Event::Locked : Event::WrongWay;
        event = pass(*door);
    } else if (const int room = rooms_.atTile(next);
               room != none && room != player_.room && !isDoor(dungeon_.contents.tiles[next])) {
        // Through a hole that was painted in a wall.
        lockGraph_.enter(player_, room);
    }
    moveTo(next);
    ++steps_;
    if (takeKeys(body()))
        event = Event::TookKey;
    const MapObject* exit = dungeon_.objectOf(exitType);
    return exit != nullptr && exit->box.overlaps(body()) ? Event::ReachedExit : event;
}

std::optional<Step> Walk::doorAhead(Point next) const {
    for (const Step step : lockGraph_.stepsFrom(player_.room)) {
        if (lockGraph_.isSideRoom(step.to))
            continue;
        const Door& door = dungeon_.layout().doors[step.door];
        if (door.isStairs()) {
            if ((step.to == door.to ? dungeon_.layout().farTilesOf(door)
                                    : dungeon_.layout().nearTilesOf(door))
                    .contains(next))
                return step;
            continue;
        }
        const Rect gap = doorTiles(door, dungeon_.recipe.chunk);
        const Side onward = step.to == door.to ? door.side : opposite(door.side);
        if (gap.intersected(gap.moved(stepTowards(onward))).contains(next) ||
            (gap.contains(next) && dungeon_.contents.tiles[next] == Tile::LockedDoor))
            return step;
    }
    return std::nullopt;
}

Walk::Event Walk::pass(Step step) {
    const Door& door = dungeon_.layout().doors[step.door];
    const Rect gap = dungeon_.layout().tilesOf(door);
    bool wasLocked = false;
    for (MapObject& object : dungeon_.contents.objects) {
        if (object.door != step.door)
            continue;
        const std::string opened = spriteOfStairs(dungeon_.layout(), door, object.room == door.from, true);
        wasLocked = (std::exchange(object.sprite, opened) != opened && !latestKeys_.empty()) || wasLocked;
    }
    forEachPoint(gap, [&](Point tile) {
        if (dungeon_.contents.tiles[tile] == Tile::LockedDoor) {
            dungeon_.contents.tiles[tile] = Tile::Door;
            wasLocked = true;
        }
    });
    const bool isRisky =
        lockGraph_.doors()[step.door].spendsKeys || lockGraph_.doors()[step.door].way == Way::Forward;

    lockGraph_.pass(player_, step);
    if (isRisky && !isStuck_) {
        // Within a frame or two; a player who is not known to be stuck is not told so.
        Budget budget(Budget::defaultLimit / 50);
        isStuck_ = mortar::isStuck(StateSpace(lockGraph_, budget), player_);
    }
    return wasLocked ? Event::Unlocked : Event::Moved;
}

bool Walk::takeKeys(const Rect& tiles) {
    const int room = player_.room;
    Names taken;
    std::erase_if(dungeon_.contents.objects, [&](const MapObject& object) {
        const bool isTaken =
            object.type == keyType && object.room == room &&
            (object.box.overlaps(tiles) || dungeon_.recipe.keySpec(object.name).taken == Taken::OnEntering);
        if (isTaken)
            taken.push_back(object.name);
        return isTaken;
    });
    for (const std::string& key : taken) {
        const Steps& steps = lockGraph_.stepsFrom(room);
        const auto sideRoom = std::ranges::find_if(steps, [&](Step step) {
            return lockGraph_.isSideRoom(step.to) && !player_.taken[step.to] &&
                   lockGraph_.namesOf(lockGraph_.keysIn(step.to)) == Names{key};
        });
        // One that is handed over has none, and was taken with the room.
        if (sideRoom != steps.end())
            lockGraph_.enter(player_, sideRoom->to);
    }
    player_.room = room;
    if (!taken.empty())
        latestKeys_ = taken;
    return !taken.empty();
}

void Walk::moveTo(Point tile) {
    position_ = tile;
    dungeon_.contents.objects.back().box = body();
}

} // namespace mortar
