#include "libcore/generate/walk.h"

#include "libcore/plan/door_tiles.h"
#include "libcore/progression/critical_walk.h"
#include "libcore/progression/searches.h"

namespace mortar {

Walk::Walk(Dungeon dungeon, int door)
    : dungeon_(std::move(dungeon)), rooms_(dungeon_.recipe, dungeon_.plan()),
      maze_(mazeOf(dungeon_.recipe, dungeon_.plan())), player_(maze_.newPlayer()) {
    // Objects are drawn in order, and the player goes over all others.
    std::vector<Entity>& objects = dungeon_.map.objects;
    std::stable_partition(objects.begin(), objects.end(),
                          [](const Entity& object) { return object.type != playerType; });
    takeKeys();
    if (door == none) {
        moveTo(objects.back().box.origin());
        return;
    }
    const Door& start = dungeon_.plan().doors[door];
    for (const Step step : shortestWalk(maze_, player_, start.from).value_or(Steps()))
        pass(step);
    player_.room = start.from;
    const Rect gap = doorTiles(start, dungeon_.recipe.chunk);
    Point tile = gap.origin();
    while (gap.contains(tile))
        tile = tile - stepTowards(start.side);
    // A prefab may be no deeper than its door.
    if (dungeon_.map.kindAt(tile).footing == Footing::Solid)
        tile = tile + stepTowards(start.side);
    moveTo(tile);
}

Walk::Event Walk::step(Side direction) {
    const Point next = position_ + stepTowards(direction);
    const TileKind& ground = dungeon_.map.kindAt(next);
    if (ground.footing == Footing::Solid)
        return Event::Blocked;
    Event event = Event::Moved;
    if (const std::optional<Step> door = doorAhead(next)) {
        latestKeys_ = gateOf(dungeon_.recipe, dungeon_.plan(), dungeon_.plan().doors[door->door]).lock;
        if (const Barrier barrier = maze_.barrier(player_, *door); barrier != Barrier::None)
            return barrier == Barrier::Lock ? Event::Locked : Event::WrongWay;
        event = pass(*door);
    } else if (const int room = rooms_.atTile(next);
               room != none && room != player_.room && !isDoor(dungeon_.map.tiles[next])) {
        // Through a hole that was painted in a wall.
        maze_.enter(player_, room);
        takeKeys();
    }
    moveTo(next);
    ++steps_;
    const bool isWater = dungeon_.map.tiles[next] == Tile::Water;
    spikes_ += ground.footing == Footing::Hazard && !isWater ? 1 : 0;
    if (player_.room == maze_.exit)
        return Event::ReachedExit;
    return ground.footing != Footing::Hazard ? event : isWater ? Event::Waded : Event::HitSpikes;
}

std::optional<Step> Walk::doorAhead(Point next) const {
    for (const Step step : maze_.stepsFrom(player_.room)) {
        const Door& door = dungeon_.plan().doors[step.door];
        const Rect gap = doorTiles(door, dungeon_.recipe.chunk);
        const Side onward = step.to == door.to ? door.side : opposite(door.side);
        if (gap.intersected(gap.moved(stepTowards(onward))).contains(next) ||
            (gap.contains(next) && dungeon_.map.tiles[next] == Tile::LockedDoor))
            return step;
    }
    return std::nullopt;
}

Walk::Event Walk::pass(Step step) {
    const Door& door = dungeon_.plan().doors[step.door];
    const Rect gap = doorTiles(door, dungeon_.recipe.chunk);
    bool wasLocked = false;
    forEachPoint(gap, [&](Point tile) {
        if (dungeon_.map.tiles[tile] == Tile::LockedDoor) {
            dungeon_.map.tiles[tile] = Tile::Door;
            wasLocked = true;
        }
    });
    const bool isRisky = maze_.doors()[step.door].costs || maze_.doors()[step.door].way == Way::Forward;
    const bool hadGifts = !player_.taken[step.to] && !maze_.giftsIn(step.to).empty();
    maze_.pass(player_, step);
    if (isRisky && !isStuck_) {
        // Within a frame or two; a player who is not known to be stuck is not told so.
        Budget budget(Budget::usualSteps / 50);
        isStuck_ = mortar::isStuck(Scout(maze_, budget), player_);
    }
    if (hadGifts)
        takeKeys();
    return hadGifts ? Event::TookKey : wasLocked ? Event::Unlocked : Event::Moved;
}

void Walk::takeKeys() {
    latestKeys_ = giftsIn(dungeon_.recipe, dungeon_.plan(), player_.room);
    std::erase_if(dungeon_.map.objects, [this](const Entity& object) {
        return object.type == keyType && object.room == player_.room;
    });
}

void Walk::moveTo(Point tile) {
    position_ = tile;
    dungeon_.map.objects.back().box = cellAt(tile);
}

} // namespace mortar
