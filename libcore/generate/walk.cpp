#include "libcore/generate/walk.h"

namespace mortar {

Walk::Walk(Dungeon dungeon, int door) : dungeon_(std::move(dungeon)), keys_(dungeon_.recipe) {
    // Objects are drawn in order, and the player goes over all others.
    std::vector<Entity>& objects = dungeon_.map.objects;
    std::stable_partition(objects.begin(), objects.end(),
                          [](const Entity& object) { return object.type != playerType; });
    if (door == none) {
        moveTo(objects.back().box.origin());
        return;
    }
    const Door& start = dungeon_.plan().doors[door];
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
    const Tile tile = dungeon_.map.tiles.valueOr(next, Tile::Empty);
    if (dungeon_.map.kindAt(next).footing == Footing::Solid)
        return Event::Blocked;
    if (tile == Tile::LockedDoor && !unlock(next))
        return Event::Locked;
    moveTo(next);
    ++steps_;
    spikes_ += tile == Tile::Spikes ? 1 : 0;

    std::vector<Entity>& objects = dungeon_.map.objects;
    const auto found = std::find_if(objects.begin(), objects.end(),
                                    [next](const Entity& object) { return object.box.contains(next); });
    if (found->type == exitType)
        return Event::ReachedExit;
    if (found->type == keyType) {
        latestKey_ = found->name;
        taken_.insert(latestKey_);
        inventory_.take(keys_.named(latestKey_));
        objects.erase(found);
        return Event::TookKey;
    }
    switch (tile) {
    case Tile::LockedDoor: return Event::Unlocked;
    case Tile::Spikes: return Event::HitSpikes;
    case Tile::Water: return Event::Waded;
    default: return Event::Moved;
    }
}

bool Walk::unlock(Point tile) {
    for (const Door& door : dungeon_.plan().doors) {
        const Rect gap = doorTiles(door, dungeon_.recipe.chunk);
        if (!gap.contains(tile))
            continue;
        latestKey_ = lockOn(dungeon_.recipe, door);
        if (inventory_.opens(keys_.named(latestKey_)))
            dungeon_.map.tiles.fill(gap, Tile::Door);
    }
    return dungeon_.map.tiles[tile] == Tile::Door;
}

void Walk::moveTo(Point tile) {
    position_ = tile;
    dungeon_.map.objects.back().box = cellAt(tile);
}

} // namespace mortar
