#include "libcore/generate/walking/tile_walker.h"

namespace mortar {

RegionGraph regionsOf(const Dungeon& dungeon, Tiles tiles) {
    const Recipe& recipe = dungeon.recipe;
    RegionGraph::Rooms rooms;
    if (tiles == Tiles::Judged) {
        const std::vector<Doorways> doorways = doorwaysOf(dungeon.layout(), LockedEnds::Both);
        for (const RoomContents& room :
             takeApart(dungeon.layout(), dungeon.contents, dungeon.edits.coveredRooms))
            rooms.push_back(
                std::make_shared<const RoomRegions>(room.tiles, recipe.tileKinds(), doorways[rooms.size()]));
    }
    return {dungeon.layout(), std::move(rooms)};
}

TileWalker::TileWalker(const Dungeon& dungeon, const RegionGraph& graph, int region, Point start)
    : dungeon_(dungeon), graph_(graph), region_(region), tiles_{start} {
    for (const MapObject& object : dungeon.contents.objects)
        if (object.door != none)
            avoid(object.box.origin());
}

void TileWalker::moveTo(Point tile) {
    if (tile == tiles_.back())
        return;
    heading_ = tile - tiles_.back();
    trodden_.set(tile, 1);
    tiles_.push_back(tile);
}

/// As far as it takes to reach the walker. The tiles of other doors may be locked, so they are a last resort,
/// as are those that are avoided.
Grid<int> TileWalker::distancesTo(std::vector<Point> front, const Rect& box, bool isLastResort) const {
    const int room = graph_.roomOf(region_);
    const Point here = tiles_.back();
    Grid<int> distances(box.size(), INT_MAX);
    for (const Point goal : front)
        distances[goal - box.origin()] = 0;
    for (std::size_t head = 0; head < front.size() && front[head] != here; ++head) {
        for (const Point step : stepOfSide) {
            const Point next = front[head] + step;
            if (distances.valueOr(next - box.origin(), 0) != INT_MAX || graph_.at(room, next) != region_ ||
                (!isLastResort && next != here &&
                 (isDoor(dungeon_.contents.tiles[next]) || avoided_[next] != 0)))
                continue;
            distances[next - box.origin()] = distances[front[head] - box.origin()] + 1;
            front.push_back(next);
        }
    }
    return distances;
}

void TileWalker::goTo(const std::vector<Point>& goals) {
    if (!graph_.isOfTiles()) {
        moveTo(goals[goals.size() / 2]);
        return;
    }
    const Rect box = dungeon_.layout().tilesOf(graph_.roomOf(region_));
    Grid<int> distances = distancesTo(goals, box, false);
    const auto distanceAt = [&](Point tile) { return distances.valueOr(tile - box.origin(), INT_MAX); };
    if (distanceAt(tiles_.back()) == INT_MAX)
        distances = distancesTo(goals, box, true);
    const auto rankOf = [&](Point step) {
        return std::tuple(distanceAt(tiles_.back() + step), trodden_[tiles_.back() + step] == 0,
                          step != heading_);
    };
    while (distanceAt(tiles_.back()) > 0 && distanceAt(tiles_.back()) != INT_MAX)
        moveTo(tiles_.back() + *std::ranges::min_element(stepOfSide, {}, rankOf));
}

void TileWalker::cross(Step step) {
    const RegionGraph::Crossing& crossing = graph_.crossings()[step.door];
    const Point onward = crossing.step;
    const bool isForward = step.to == crossing.to;
    std::vector<Point> goals;
    forEachPoint(crossing.tiles, [&](Point tile) {
        if (graph_.at(graph_.roomOf(crossing.from), tile) == crossing.from &&
            graph_.at(graph_.roomOf(crossing.to), tile + onward) == crossing.to)
            goals.push_back(isForward ? tile : tile + onward);
    });
    if (!goals.empty())
        goTo(goals);
    moveTo(isForward ? tiles_.back() + onward : tiles_.back() - onward);
    region_ = step.to;
}

void TileWalker::follow(const LockGraph& lockGraph, const Steps& walk, const Player& player,
                        const std::function<void(int)>& beforeStep) {
    std::map<std::string, int> lastLock;
    for (int step = 0; step < std::ssize(walk); ++step)
        for (const KeyCount some : lockGraph.doors()[walk[step].door].lock)
            lastLock[lockGraph.keys()[some.key].name] = step;
    std::map<int, std::vector<const MapObject*>> keysIn;
    for (const MapObject& object : dungeon_.contents.objects)
        if (const int region = graph_.at(object); object.type == keyType && lastLock.contains(object.name) &&
                                                  region != none && !player.taken[region])
            keysIn[region].push_back(&object);

    for (int step = 0; step < std::ssize(walk); ++step) {
        if (beforeStep)
            beforeStep(step);
        for (const MapObject* key : std::exchange(keysIn[region_], {}))
            if (lastLock.at(key->name) >= step && takenKeys_.insert(key).second)
                goTo({key->box.origin()});
        cross(walk[step]);
    }
}

} // namespace mortar
