#include "libcore/generate/areas.h"

#include "libcore/plan/door_tiles.h"

#include <numeric>

namespace mortar {

Areas::Areas(const Dungeon& dungeon, bool onFoot)
    : onFoot_(onFoot), rooms_(dungeon.recipe, dungeon.plan()),
      roomOfArea_(onFoot ? 0 : dungeon.plan().rooms.size()) {
    const Plan& plan = dungeon.plan();
    std::iota(roomOfArea_.begin(), roomOfArea_.end(), 0);
    for (int door = 0; door < std::ssize(plan.doors); ++door)
        addCrossings(dungeon, door);
    std::map<int, Names> gifts;
    for (const Entity& object : dungeon.map.objects)
        if (object.type == keyType && !object.name.empty())
            gifts[claim(dungeon.map, object.box.origin())].push_back(object.name);
    const auto areaOf = [&](std::string_view type) {
        const Entity* object = dungeon.objectOf(type);
        return object == nullptr ? none : claim(dungeon.map, object->box.origin());
    };
    Maze maze(dungeon.recipe.keys);
    maze.start = areaOf(playerType);
    maze.exit = areaOf(exitType);
    for (int area = 0; area < std::ssize(roomOfArea_); ++area)
        maze.addRoom(gifts.contains(area) ? gifts.at(area) : Names());
    for (const Crossing& way : crossings_)
        maze.addDoor(way.from, way.to, gateOf(dungeon.recipe, plan, plan.doors[way.door]));
    if (maze.start != none && maze.exit != none)
        maze_ = std::move(maze);
}

bool Areas::splitARoom() const {
    return std::set(roomOfArea_.begin(), roomOfArea_.end()).size() < roomOfArea_.size();
}

int Areas::claim(const Furnishing& map, Point tile) {
    const int room = rooms_.atTile(tile);
    if (onFoot_ && room != none && areas_[tile] == none && map.isSafe(tile)) {
        flood(tile, [&, area = static_cast<int>(roomOfArea_.size())](Point p) {
            const bool isNew = areas_[p] == none && map.isSafe(p) && rooms_.atTile(p) == room;
            if (isNew)
                areas_.set(p, area);
            return isNew;
        });
        roomOfArea_.push_back(room);
    }
    return at(tile);
}

void Areas::addCrossings(const Dungeon& dungeon, int door) {
    const Door& placed = dungeon.plan().doors[door];
    forEachPoint(nearTiles(placed, dungeon.recipe.chunk), [&](Point tile) {
        const int from = claim(dungeon.map, tile);
        const int to = claim(dungeon.map, tile + stepTowards(placed.side));
        if (from == none || to == none || from == to)
            return;
        if (crossings_.empty() || crossings_.back().door != door || crossings_.back().from != from ||
            crossings_.back().to != to)
            crossings_.push_back({door, from, to});
        crossings_.back().tiles.push_back(tile);
    });
}

} // namespace mortar
